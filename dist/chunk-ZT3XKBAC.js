"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{explain:()=>explain});module.exports=__toCommonJS(stdin_exports);var import_chunk_OGHXSQA7=require("./chunk-OGHXSQA7.js");async function explain({report,survey,
nearMisses},outcome){const{finding,considered,dismissals,suppression}=outcome,{decisions}=report.policy,others=nearMisses(finding).filter(miss=>!considered.some(each=>each.suppression===miss.suppression)),
earlier=new Set(decisions.filter(each=>each.kind==="dismissal"&&each.finding.id===finding.id).map(({id})=>id)),revocations=decisions.filter(each=>each.kind==="revocation"&&each.revokes.some(id=>earlier.
has(id))),dismissal=dismissals.find(({id})=>id===suppression?.id)??dismissals[0]??null;return{outcome,considered:[...considered,...others],dismissal,anchor:dismissal?.anchor??await(0,import_chunk_OGHXSQA7.bind)(
finding,survey),revocations}}0&&(module.exports={explain});
