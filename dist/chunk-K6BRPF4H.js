"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{jsonException:()=>jsonException,maskedPattern:()=>maskedPattern,renderExceptionBrief:()=>renderExceptionBrief,renderExceptions:()=>renderExceptions});module.
exports=__toCommonJS(stdin_exports);var import_chunk_7D5N26MF=require("./chunk-7D5N26MF.js"),import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js");function jsonException(exception,secrets){const{id,name,
status,rule,tool,justification,as,paths,pattern,reviewBy,owner,approvedBy,ticket,origin}=exception;return{id,name:secrets.mask(name),status,rule,tool,justification:secrets.mask(justification),as,paths:paths.
map(({text})=>text),pattern:pattern&&maskedPattern(pattern.text,secrets),reviewBy,owner,approvedBy,ticket,...origin}}function maskedPattern(pattern,secrets,path=null){const plain=pattern.replace(/\\(\W)/g,
"$1"),masked=secrets.mask(plain,path);return masked===plain?secrets.mask(pattern,path):masked}function dueIn(daysLeft){return daysLeft===0?"today":daysLeft>0?`in ${(0,import_chunk_DLOA3IJX.count)(daysLeft,
"day")}`:`${(0,import_chunk_DLOA3IJX.count)(-daysLeft,"day")} ago`}function renderExceptions(listed){return(0,import_chunk_7D5N26MF.columns)([["ID","STATUS","MATCHES","REVIEW BY","RULE","PATHS","FILE"],
...listed.map(({exception:{id,status,reviewBy,rule,paths,origin},state,daysLeft,matches,unused})=>[id,state==="inactive"?status:state,matches===null?"-":`${(0,import_chunk_DLOA3IJX.figure)(matches)}${unused?
" (unused)":""}`,`${reviewBy} (${dueIn(daysLeft)})`,rule,(0,import_chunk_DLOA3IJX.some)(paths.map(({text})=>text),2),(0,import_chunk_DLOA3IJX.originOf)(origin)])])}function renderExceptionBrief({id,rule,
paths,justification,reviewBy}){const head=`${id}: ${rule} in ${(0,import_chunk_DLOA3IJX.some)(paths.map(({text})=>text))}, review by ${reviewBy}`;return`${(0,import_chunk_DLOA3IJX.inline)(head)}
  ${(0,import_chunk_DLOA3IJX.inline)(justification)}
`}0&&(module.exports={jsonException,maskedPattern,renderExceptionBrief,renderExceptions});
