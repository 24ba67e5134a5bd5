"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{walk:()=>walk});module.exports=__toCommonJS(stdin_exports);var import_chunk_6ATNTOK2=require("./chunk-6ATNTOK2.js"),import_chunk_G6S2UQW2=require("./chunk-G6S2UQW2.js"),
import_chunk_4TDEIL2R=require("./chunk-4TDEIL2R.js"),import_chunk_S7L6DEEW=require("./chunk-S7L6DEEW.js"),import_chunk_BTXKEHUN=require("./chunk-BTXKEHUN.js"),import_chunk_OFYZNUUN=require("./chunk-OFYZNUUN.js"),
import_chunk_DXF4M5KB=require("./chunk-DXF4M5KB.js"),import_chunk_OK634PBW=require("./chunk-OK634PBW.js"),import_chunk_P22D5STR=require("./chunk-P22D5STR.js"),import_chunk_BXWYZZZA=require("./chunk-BXWYZZZA.js"),
import_chunk_J2NUO7NP=require("./chunk-J2NUO7NP.js"),import_chunk_R6S73HMV=require("./chunk-R6S73HMV.js"),import_chunk_F5D5UNSJ=require("./chunk-F5D5UNSJ.js"),import_chunk_IXKEKA7S=require("./chunk-IXKEKA7S.js"),
import_chunk_XIQFMJR5=require("./chunk-XIQFMJR5.js"),import_chunk_7DQDWJI5=require("./chunk-7DQDWJI5.js");async function askVerdict({outcome,reason}){const verdict=await(0,import_chunk_DXF4M5KB.choose)(
"What is it now?",{skip:"Leave it for later",fp:"Still a false positive: pin it to this version",tp:"A real problem: lift the dismissal",known:"Known: record that, and leave the pin as it is",quit:"St\
op here"});if(verdict===void 0||verdict==="quit")return;if(verdict==="skip")return verdict;const critical=verdict==="fp"&&(0,import_chunk_XIQFMJR5.isCritical)(outcome.finding.severity),note=await(verdict===
"fp"?(0,import_chunk_DXF4M5KB.askReason)("Why?",critical,(0,import_chunk_XIQFMJR5.inline)(reason)):(0,import_chunk_DXF4M5KB.ask)("A note, if you have one",()=>{}));if(note===void 0)return;const agreed=!critical||
await(0,import_chunk_DXF4M5KB.agree)("This finding is critical. Hide it?",!1);if(agreed!==void 0)return agreed?{verdict,note,force:critical}:"skip"}async function walk(workspace,review,queue,by){const{
report}=review.checked;let recorded=0;for(const[index,each]of queue.entries()){(0,import_chunk_IXKEKA7S.print)(`
${index+1} of ${queue.length}
${(0,import_chunk_G6S2UQW2.renderResurfaced)(each,report,(0,import_chunk_IXKEKA7S.paintFor)())}${(0,import_chunk_IXKEKA7S.paintFor)().dim((0,import_chunk_G6S2UQW2.renderCommands)(each))}`);const request=await askVerdict(
each);if(request===void 0)break;if(request!=="skip")try{const{given}=await(0,import_chunk_6ATNTOK2.recordFeedback)(workspace,review,[each.outcome],{...request,by});for(const one of given)(0,import_chunk_6ATNTOK2.sayGiven)(
one,report.policy.settings);recorded++}catch(thrown){if(!(thrown instanceof import_chunk_XIQFMJR5.Refusal))throw thrown;(0,import_chunk_IXKEKA7S.printProblems)(thrown.problems),process.exitCode=2}}(0,import_chunk_IXKEKA7S.say)(
`Rechecked ${recorded} of ${(0,import_chunk_XIQFMJR5.count)(queue.length,"finding")}.${recorded>0?" Commit .reprieve/ to share this.":""}`)}0&&(module.exports={walk});
