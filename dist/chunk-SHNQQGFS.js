"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{jsonRecheck:()=>jsonRecheck,renderCommands:()=>renderCommands,renderResurfaced:()=>renderResurfaced,renderUnreported:()=>renderUnreported});module.exports=
__toCommonJS(stdin_exports);var import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js"),MOST_UNREPORTED=20;function renderResurfaced({outcome,changes,notes,lastVerdict},report,paint){const{helpUri}=outcome.
finding.rule,hints=[...changes.map(({field,now})=>`the rule's ${field} changed, and is now: ${(0,import_chunk_DLOA3IJX.shorten)(now,300)||"(empty)"}`),...changes.length===0?["the rule's definition in \
the SARIF is unchanged"]:[],...notes.map(({version,note})=>`your note on ${version}: ${note}`),...helpUri===null?[]:[`the rule's page: ${helpUri}`],...lastVerdict?.verdict==="known"?[`${lastVerdict.by.
name} marked it known on ${lastVerdict.at.slice(0,10)}`]:[]];return(0,import_chunk_DLOA3IJX.renderFinding)(outcome,report,paint,2)+hints.map(hint=>`  ${paint.blue("hint:")} ${(0,import_chunk_DLOA3IJX.inline)(
hint)}
`).join("")}function renderCommands({commands:{fp,tp,known}}){return`  Still a false positive:
    ${fp}
  A real problem:
    ${tp}
  Seen, and left as it is:
    ${known}
`}function renderUnreported(unreported){const head=`${(0,import_chunk_DLOA3IJX.count)(unreported.length,"pinned finding is","pinned findings are")} no longer reported by the new version.
`;if(unreported.length===0)return head;const lines=unreported.slice(0,MOST_UNREPORTED).map(({dismissal:{finding}})=>{const{id,path,line,rule}=finding;return`  ${(0,import_chunk_DLOA3IJX.inline)(`${id}\
  ${(0,import_chunk_DLOA3IJX.originOf)({file:path,line})}  ${rule}`)}
`}),rest=unreported.length>MOST_UNREPORTED?`  and ${(0,import_chunk_DLOA3IJX.figure)(unreported.length-MOST_UNREPORTED)} more
`:"",next=unreported.every(({certain})=>certain)?"`reprieve prune --write` removes their dismissals.\n":"If this scan covered everything, `reprieve prune --full-scan --write` removes their dismissals.\
\n";return head+lines.join("")+rest+next}function jsonRecheck({resurfaced,unreported}){return{resurfaced:resurfaced.map(({outcome,pinnedVersion,reason,changes,notes,lastVerdict,commands})=>({...(0,import_chunk_DLOA3IJX.jsonFinding)(
outcome),pinnedVersion,toolVersion:outcome.finding.tool.version,reason,changes,notes:notes.map(({version,note})=>({version,note})),lastVerdict:lastVerdict?.verdict??null,commands})),noLongerReported:unreported.
map(({dismissal:{id,finding,pin},version,certain})=>({...finding,dismissal:id,pinnedVersion:pin?.version??null,toolVersion:version,certain}))}}0&&(module.exports={jsonRecheck,renderCommands,renderResurfaced,renderUnreported});
