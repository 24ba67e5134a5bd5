"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{walk:()=>walk});module.exports=__toCommonJS(stdin_exports);var import_chunk_BNJILSPH=require("./chunk-BNJILSPH.js"),import_chunk_SHNQQGFS=require("./chunk-SHNQQGFS.js"),
import_chunk_FDPL3R53=require("./chunk-FDPL3R53.js"),import_chunk_LQDP2R6O=require("./chunk-LQDP2R6O.js"),import_chunk_WUUPSRNG=require("./chunk-WUUPSRNG.js"),import_chunk_ZI7PEBTJ=require("./chunk-ZI7PEBTJ.js"),
import_chunk_CNNDKIJ2=require("./chunk-CNNDKIJ2.js"),import_chunk_7D5N26MF=require("./chunk-7D5N26MF.js"),import_chunk_FR6FAUDT=require("./chunk-FR6FAUDT.js"),import_chunk_UXDXE7AT=require("./chunk-UXDXE7AT.js"),
import_chunk_67IBTCS5=require("./chunk-67IBTCS5.js"),import_chunk_OGHXSQA7=require("./chunk-OGHXSQA7.js"),import_chunk_CGKLV35F=require("./chunk-CGKLV35F.js"),import_chunk_A7BISYC5=require("./chunk-A7BISYC5.js"),
import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js"),import_chunk_7DQDWJI5=require("./chunk-7DQDWJI5.js");async function askVerdict({outcome,reason}){const verdict=await(0,import_chunk_CNNDKIJ2.choose)(
"What is it now?",{skip:"Leave it for later",fp:"Still a false positive: pin it to this version",tp:"A real problem: lift the dismissal",known:"Known: record that, and leave the pin as it is",quit:"St\
op here"});if(verdict===void 0||verdict==="quit")return;if(verdict==="skip")return verdict;const critical=verdict==="fp"&&(0,import_chunk_DLOA3IJX.isCritical)(outcome.finding.severity),note=await(verdict===
"fp"?(0,import_chunk_CNNDKIJ2.askReason)("Why?",critical,(0,import_chunk_DLOA3IJX.inline)(reason)):(0,import_chunk_CNNDKIJ2.ask)("A note, if you have one",()=>{}));if(note===void 0)return;const agreed=!critical||
await(0,import_chunk_CNNDKIJ2.agree)("This finding is critical. Hide it?",!1);if(agreed!==void 0)return agreed?{verdict,note,force:critical}:"skip"}async function walk(workspace,review,queue,by){const{
report}=review.checked;let recorded=0;for(const[index,each]of queue.entries()){(0,import_chunk_A7BISYC5.print)(`
${index+1} of ${queue.length}
${(0,import_chunk_SHNQQGFS.renderResurfaced)(each,report,(0,import_chunk_A7BISYC5.paintFor)())}${(0,import_chunk_A7BISYC5.paintFor)().dim((0,import_chunk_SHNQQGFS.renderCommands)(each))}`);const request=await askVerdict(
each);if(request===void 0)break;if(request!=="skip")try{const{given}=await(0,import_chunk_BNJILSPH.recordFeedback)(workspace,review,[each.outcome],{...request,by});for(const one of given)(0,import_chunk_BNJILSPH.sayGiven)(
one,report.policy.settings);recorded++}catch(thrown){if(!(thrown instanceof import_chunk_DLOA3IJX.Refusal))throw thrown;(0,import_chunk_A7BISYC5.printProblems)(thrown.problems),process.exitCode=2}}(0,import_chunk_A7BISYC5.say)(
`Rechecked ${recorded} of ${(0,import_chunk_DLOA3IJX.count)(queue.length,"finding")}.${recorded>0?" Commit .reprieve/ to share this.":""}`)}0&&(module.exports={walk});
