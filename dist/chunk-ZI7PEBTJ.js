"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{store:()=>store});module.exports=__toCommonJS(stdin_exports);var import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js"),import_node_path=require("node:path"),
ATTRIBUTES_FILE=`${(0,import_node_path.dirname)(import_chunk_DLOA3IJX.VERDICTS_FILE)}/.gitattributes`,ATTRIBUTES=`# Lines are only ever added, so a merge keeps both sides.
feedback.jsonl merge=union
`;function store({root,checkout},decisions,verdicts=[],lastStep){const files=new Map(decisions.map(decision=>[(0,import_chunk_DLOA3IJX.storagePath)(root,(0,import_chunk_DLOA3IJX.decisionPath)(decision)),
(0,import_chunk_DLOA3IJX.serialiseDecision)(decision)])),log=(0,import_chunk_DLOA3IJX.storagePath)(root,import_chunk_DLOA3IJX.VERDICTS_FILE);(0,import_chunk_DLOA3IJX.createFiles)(files)||(0,import_chunk_DLOA3IJX.refuse)(
"already-recorded","the very same decision has just been recorded","nothing more is needed");try{verdicts.length>0&&!checkout.exists(ATTRIBUTES_FILE)&&(0,import_chunk_DLOA3IJX.createFiles)(new Map([[(0,import_chunk_DLOA3IJX.storagePath)(
root,ATTRIBUTES_FILE),ATTRIBUTES]])),(0,import_chunk_DLOA3IJX.appendLines)(log,verdicts.map(import_chunk_DLOA3IJX.serialiseVerdict)),lastStep?.()}catch(thrown){for(const path of files.keys())(0,import_chunk_DLOA3IJX.removeFile)(
path);throw thrown}}0&&(module.exports={store});
