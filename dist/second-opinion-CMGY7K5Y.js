"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{judgeForReview:()=>judgeForReview,judgeOnRequest:()=>judgeOnRequest});module.exports=__toCommonJS(stdin_exports);var import_chunk_X7YA4JPB=require("./chunk-X7YA4JPB.js"),
import_chunk_KO6ZDTYL=require("./chunk-KO6ZDTYL.js"),import_chunk_67OX2SNS=require("./chunk-67OX2SNS.js"),import_chunk_5PUU4HTD=require("./chunk-5PUU4HTD.js"),import_chunk_AUZHUM5O=require("./chunk-AUZHUM5O.js"),
import_chunk_OQAB6JZQ=require("./chunk-OQAB6JZQ.js"),import_chunk_6ZVNWVQS=require("./chunk-6ZVNWVQS.js"),import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js"),import_chunk_7DQDWJI5=require("./chunk-7DQDWJI5.js"),
import_node_path=require("node:path");async function advise(findings,sitting){const kept=new Map,court=(0,import_chunk_KO6ZDTYL.convene)(sitting,{recall:key=>kept.get(key),keep:(key,value)=>kept.set(key,
value)}),rulings=new Map;await(0,import_chunk_KO6ZDTYL.judgeAll)(court,{subjects:findings.map(finding=>(0,import_chunk_5PUU4HTD.findingSubject)(finding,sitting.policy)),ruled:({id},ruling)=>rulings.set(
id,ruling)});const{usage,halted}=court.models;return{rulings,usage,problems:halted?[halted]:[]}}var MOST_AT_ONCE=5,Unpacked=class extends import_chunk_DLOA3IJX.Checkout{#paths;paths(){return this.#paths??=
this.list(""),this.#paths}};function findingOf({finding,toolName,pin,span,steps,message,help,helpUri,stale}){const{id,tool,rule,path,severity}=finding,unknown={shortNames:[],aliases:[],title:"",tags:[],
weaknesses:[],enabled:!0,secret:!1};return{id,tool:{name:toolName,key:tool,version:pin.version},rule:{...unknown,id:rule,key:rule,description:help,help,helpUri,severity,confidence:"unknown"},path,span,
column:span?.column??null,message,snippet:null,detail:"",subject:"code",steps,fix:null,severity,overriddenFrom:null,confidence:"unknown",scannerSuppressions:[],scannerReference:null,stale}}async function judgeOnRequest(desk,findings,entries){
entries.length>MOST_AT_ONCE&&(0,import_chunk_DLOA3IJX.refuse)("too-large",`the judge takes ${MOST_AT_ONCE} findings at a time`,"name fewer");const{mirror,tip,ledger}=desk.fetched,{root,tell}=desk.venue,
own=[...ledger.records.values()].filter(({pull})=>pull===findings.pull),policy=(0,import_chunk_6ZVNWVQS.withRecords)(await(0,import_chunk_DLOA3IJX.loadPolicy)(new import_chunk_6ZVNWVQS.CommitTree(mirror,
tip,root)),own);mirror.fetch({commits:[findings.commit]});const sitting={source:new Unpacked((0,import_node_path.join)(mirror.unpack(findings.commit),root,".")),secrets:desk.secretsOf(findings),policy,
announce:tell},{rulings,usage,problems}=await advise(entries.map(findingOf),sitting);for(const line of[`The judge made ${(0,import_chunk_AUZHUM5O.usageLine)(usage)}.`,...problems.map(({message})=>message)])
tell(line);return entries.flatMap(entry=>{const ruling=rulings.get(entry.finding.id);return ruling?`${(0,import_chunk_X7YA4JPB.describeEntry)(entry)}

${(0,import_chunk_AUZHUM5O.rulingComment)(entry.finding,ruling).trimEnd()}`:[]})}async function judgeForReview({outcomes,source,secrets,policy,scans},entries,tell,notices){const wanted=new Set(entries.
map(({finding})=>finding.id)),findings=outcomes.map(({finding})=>finding).filter(({id})=>wanted.has(id));try{const withheld=scans.map(({file})=>file),{rulings,usage,problems}=await advise(findings,{source,
secrets,policy,withheld,announce:tell});tell(`The judge made ${(0,import_chunk_AUZHUM5O.usageLine)(usage)}.`);for(const{code,message}of problems)notices.note(code,message);return new Map(findings.flatMap(
finding=>{const ruling=rulings.get(finding.id);return ruling?[[finding.id,(0,import_chunk_AUZHUM5O.rulingComment)(finding,ruling)]]:[]}))}catch(thrown){for(const{code,message,help}of(0,import_chunk_DLOA3IJX.problemsOf)(
thrown))notices.note(code,`no ruling was added: ${message}`,help??void 0);return new Map}}0&&(module.exports={judgeForReview,judgeOnRequest});
