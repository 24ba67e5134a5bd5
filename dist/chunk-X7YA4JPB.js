"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{describeEntry:()=>describeEntry,dismissCommand:()=>dismissCommand,markedFixed:()=>markedFixed,reviewComment:()=>reviewComment,reviewText:()=>reviewText});module.
exports=__toCommonJS(stdin_exports);var import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js");function quote(text,length){return`> ${(0,import_chunk_DLOA3IJX.prose)((0,import_chunk_DLOA3IJX.shorten)(text,
length))}`}function describeEntry(entry){return`${(0,import_chunk_DLOA3IJX.code)((0,import_chunk_DLOA3IJX.shorten)(entry.finding.rule,200))} at ${(0,import_chunk_DLOA3IJX.code)((0,import_chunk_DLOA3IJX.shorten)(
(0,import_chunk_DLOA3IJX.placeOfEntry)(entry),300))}`}function statusOf({state,blocking,nonBlockingBecause}){if(state==="suppressed")return"\u2705 **Hidden.**";const back=state==="resurfaced"?"Resurfa\
ced. ":"";return blocking?`\u274C **${back}Blocks this pull request.**`:`\u26A0\uFE0F **${back}Does not block**${nonBlockingBecause?`: ${import_chunk_DLOA3IJX.NON_BLOCKING[nonBlockingBecause]}`:""}.`}
function dismissCommand({finding}){const critical=(0,import_chunk_DLOA3IJX.isCritical)(finding.severity);return`/dismiss ${finding.id} ${critical?`--force <a reason of ${import_chunk_DLOA3IJX.CRITICAL_REASON_LENGTH}\
 characters or more>`:"<reason>"}`}function nextStep(entry){const{state,dismissals,finding}=entry;return state==="suppressed"?dismissals.length>0&&"Reply `/reopen` to bring it back.":state==="resurfac\
ed"&&dismissals.length>0&&!(0,import_chunk_DLOA3IJX.isCritical)(finding.severity)?`If the earlier reason still holds, reply:

${(0,import_chunk_DLOA3IJX.fence)(`/reconfirm ${finding.id}`)}`:`If it is safe as it is, reply:

${(0,import_chunk_DLOA3IJX.fence)(dismissCommand(entry))}`}function reviewComment(entry,advice){const{finding,toolName,message,help,suppression,lapse,notes,verdicts}=entry,link=(0,import_chunk_DLOA3IJX.webAddress)(
entry.helpUri&&entry.helpUri.length<=1e3?entry.helpUri:null);return[statusOf(entry),`${(0,import_chunk_DLOA3IJX.code)((0,import_chunk_DLOA3IJX.shorten)(finding.rule,200))} \xB7 **${(0,import_chunk_DLOA3IJX.severityLabel)(
finding.severity)}** \xB7 ${(0,import_chunk_DLOA3IJX.prose)((0,import_chunk_DLOA3IJX.shorten)(toolName,100))}${link?` \xB7 [about this rule](${link})`:""}`,quote(message,3e3),lapse&&`It is back becaus\
e ${(0,import_chunk_DLOA3IJX.prose)((0,import_chunk_DLOA3IJX.shorten)(lapse,1e3))}.`,suppression&&`${lapse?"It was hidden by":"Hidden by"} ${(0,import_chunk_DLOA3IJX.prose)((0,import_chunk_DLOA3IJX.shorten)(
suppression,2e3))}`,notes.slice(0,3).map(note=>`- ${(0,import_chunk_DLOA3IJX.prose)((0,import_chunk_DLOA3IJX.shorten)(note,500))}`).join(`
`),verdicts.all>0&&`This rule was marked false positive ${(0,import_chunk_DLOA3IJX.count)(verdicts.fp,"time")} of ${(0,import_chunk_DLOA3IJX.figure)(verdicts.all)} here.`,help&&help!==message&&`<detai\
ls><summary>Help</summary>

${quote(help,3e3)}

</details>`,advice?.trimEnd(),nextStep(entry)].filter(Boolean).join(`

`)}function markedFixed(comment,head){return`\u2705 **Fixed:** no longer reported as of ${head.slice(0,12)}.${comment.replace(/^.*/,"")}`}function reviewText(comments,left){const rest=left>0?` The sum\
mary comment has the ${(0,import_chunk_DLOA3IJX.figure)(left)} less severe.`:"";return`reprieve has ${(0,import_chunk_DLOA3IJX.count)(comments,"finding")} to show in this change.${rest} Comment \`/help\
\` for the commands.`}0&&(module.exports={describeEntry,dismissCommand,markedFixed,reviewComment,reviewText});
