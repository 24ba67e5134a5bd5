"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{EXIT_STEP_NAMES:()=>EXIT_STEP_NAMES,cautionsOf:()=>cautionsOf,dismissLines:()=>dismissLines,jsonRulings:()=>jsonRulings,renderRuling:()=>renderRuling,rulingComment:()=>rulingComment,
rulingLabel:()=>rulingLabel,usageLine:()=>usageLine});module.exports=__toCommonJS(stdin_exports);var import_chunk_OQAB6JZQ=require("./chunk-OQAB6JZQ.js"),import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js"),
EXIT_STEP_NAMES={sweep:"1 (sweep)",roles:"2 (roles)",checks:"4 (checks)",confirmation:"5 (confirmation)","neutral-judge":"5 (neutral judge)"};function rulingLabel({word,severity}){return severity===null||
word!=="VALID"&&word!=="DOWNGRADED"?word:`${word}${word==="VALID"?",":" to"} ${(0,import_chunk_DLOA3IJX.bandOf)(severity)}`}function cautionsOf({flags,gaps}){return[...flags,...gaps.map(gap=>`No answe\
r for ${gap}.`)]}function dismissLines(finding,ruling){if(!finding||ruling.word!=="INVALID"&&ruling.word!=="DOWNGRADED")return null;const words=(0,import_chunk_DLOA3IJX.inline)(ruling.reasoning).replace(
/-{2,}/g,"-").replace(/['\u2018-\u201b]/g,"\u02BC"),reason=(0,import_chunk_DLOA3IJX.shorten)(`On a model ruling of ${rulingLabel(ruling)}: ${words}`,400),target=`${finding.id}${(0,import_chunk_DLOA3IJX.isCritical)(
finding.severity)?" --force":""}`,ground=ruling.word==="DOWNGRADED"?" --as accepted-risk":"";return{comment:`/dismiss ${target} ${reason}`,shell:`reprieve dismiss ${target}${ground} --reason '${reason}\
'`}}function rulingComment(finding,ruling){const evidence=(0,import_chunk_OQAB6JZQ.evidenceOf)(ruling).slice(0,4).map(({path,line,quote})=>`- ${(0,import_chunk_DLOA3IJX.code)(`${path}:${line}`)} ${(0,import_chunk_DLOA3IJX.code)(
quote)}
`),cautions=cautionsOf(ruling).slice(0,4).map(caution=>`- ${(0,import_chunk_DLOA3IJX.prose)(caution)}
`),dismiss=dismissLines(finding,ruling);return[`**Model advice: ${rulingLabel(ruling)}** (${(0,import_chunk_DLOA3IJX.code)(ruling.model)}). It hides nothing.
`,`${(0,import_chunk_DLOA3IJX.prose)((0,import_chunk_DLOA3IJX.shorten)(ruling.reasoning,1200))}
`,[...evidence,...cautions].join(""),dismiss?`If you agree:

${(0,import_chunk_DLOA3IJX.fence)(dismiss.comment)}`:""].filter(Boolean).join(`
`)}function renderRuling({id,title,finding,ruling,cached,file},paint){const dismiss=dismissLines(finding,ruling),lines=[ruling.reasoning,...(0,import_chunk_OQAB6JZQ.evidenceOf)(ruling).map(({path,line,
quote})=>`${path}:${line}  ${quote}`),...cautionsOf(ruling).map(caution=>`note: ${caution}`),`exit step ${EXIT_STEP_NAMES[ruling.exitStep]}${cached?", cached":""}; trace in ${file}`].map(line=>`  ${(0,import_chunk_DLOA3IJX.inline)(
line)}`),action=dismiss?["  If you agree, run the first or comment the second:",`    ${dismiss.shell}`,`    ${dismiss.comment}`]:[];return[`${paint.bold(rulingLabel(ruling))}  ${id}  ${(0,import_chunk_DLOA3IJX.inline)(
title)}`,...lines,...action,""].join(`
`)}function usageLine({calls,inputTokens,outputTokens}){return`${(0,import_chunk_DLOA3IJX.count)(calls,"call")}, ${(0,import_chunk_DLOA3IJX.figure)(inputTokens)} tokens in and ${(0,import_chunk_DLOA3IJX.figure)(
outputTokens)} out`}function jsonRulings(rulings,usage,problems){return{schema:1,rulings:rulings.map(({id,title,finding,ruling,cached,file})=>{const{word,claimed,...rest}=ruling,dismiss=dismissLines(finding,
ruling)?.comment??null;return{id,title,ruling:word,claimedSeverity:claimed,...rest,cached,file,dismiss}}),usage,problems}}0&&(module.exports={EXIT_STEP_NAMES,cautionsOf,dismissLines,jsonRulings,renderRuling,rulingComment,rulingLabel,usageLine});
