"use strict";
const __loadChunk = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{runRenew:()=>runRenew});module.exports=__toCommonJS(stdin_exports);var import_chunk_HSVLI2W7=require("./chunk-HSVLI2W7.js"),import_chunk_NYIRWSV3=require("./chunk-NYIRWSV3.js"),
import_chunk_CEHBE7X2=require("./chunk-CEHBE7X2.js"),import_chunk_MCR4SJIO=require("./chunk-MCR4SJIO.js"),import_chunk_EAM4JAZI=require("./chunk-EAM4JAZI.js"),import_chunk_AJ6UQDHR=require("./chunk-AJ6UQDHR.js"),
import_chunk_OHYBGAFC=require("./chunk-OHYBGAFC.js"),import_chunk_N3LZ3QSX=require("./chunk-N3LZ3QSX.js"),import_chunk_AQUBJC55=require("./chunk-AQUBJC55.js"),import_chunk_NZJD6QSK=require("./chunk-NZJD6QSK.js"),
import_chunk_OGU6HDUT=require("./chunk-OGU6HDUT.js"),import_chunk_MSZ362EI=require("./chunk-MSZ362EI.js"),import_chunk_D2R4BBBS=require("./chunk-D2R4BBBS.js"),import_chunk_4QPUQL6R=require("./chunk-4QPUQL6R.js"),
import_chunk_XIRZLA5C=require("./chunk-XIRZLA5C.js"),import_chunk_7DQDWJI5=require("./chunk-7DQDWJI5.js"),import_node_fs=require("node:fs"),import_node_path=require("node:path");function findException({
exceptions,problems},id){const found=exceptions.find(each=>each.id===id)??exceptions.find(each=>each.id.toLowerCase()===id.toLowerCase());if(found)return found;const unknown=(0,import_chunk_XIRZLA5C.error)(
"unknown-id",`no valid exception has the id ${(0,import_chunk_XIRZLA5C.shorten)(id,40)}`,"run `reprieve exception list` to see the ids");throw new import_chunk_XIRZLA5C.Refusal([...problems.filter(import_chunk_XIRZLA5C.isError),
unknown])}function proposeRenewal({as,reviewBy},today,maxReviewDays){const fresh=(0,import_chunk_HSVLI2W7.proposeReviewDate)(today,as,maxReviewDays);return reviewBy>fresh&&reviewBy<=(0,import_chunk_XIRZLA5C.horizonOf)(
today,maxReviewDays)?reviewBy:fresh}function withDate(bytes,{exception:{id,origin},reviewBy}){const entries=(0,import_chunk_XIRZLA5C.entriesOf)((0,import_chunk_XIRZLA5C.parseYaml)((0,import_chunk_XIRZLA5C.decode)(
bytes),origin.file)),entry=entries.find(({value})=>(0,import_chunk_XIRZLA5C.isMapping)(value)&&String(value.id).trim()===id),{text,encoding}=(0,import_chunk_XIRZLA5C.decodeExactly)(bytes),legible=encoding===
"latin1"?text.replace(/^ï»¿/,`


`).replace(/[\x80-\x9f]/g,"x"):text.replace(/^\ufeff/,`
`),range=entry&&(0,import_chunk_XIRZLA5C.parseYaml)(legible,origin.file).rangeOf([...entry.path,"review_by"]);if(!entry||!range)return;const old=text.slice(range.start,range.end),edited=Buffer.from(text.
slice(0,range.start)+old.replace(/\S(.*\S)?/s,reviewBy)+text.slice(range.end),encoding);encoding==="utf16le"&&(bytes[0]===254||bytes[0]===0)&&edited.swap16();const expected=entries.map(each=>each===entry?
{...each.value,review_by:reviewBy}:each.value),found=(0,import_chunk_XIRZLA5C.entriesOf)((0,import_chunk_XIRZLA5C.parseYaml)((0,import_chunk_XIRZLA5C.decode)(edited),origin.file)).map(({value})=>value);
return JSON.stringify(found)===JSON.stringify(expected)?edited:void 0}function renewExceptions({root,today},{settings},renewals){const horizon=(0,import_chunk_XIRZLA5C.horizonOf)(today,settings.maxReviewDays);
for(const{reviewBy}of renewals)(0,import_chunk_HSVLI2W7.refusePassedDate)(reviewBy,today),reviewBy>horizon&&(0,import_chunk_XIRZLA5C.refuse)("review-too-far",`${reviewBy} is further ahead than max-rev\
iew-days allows`,`choose ${horizon} or earlier`);const changing=renewals.filter(({exception,reviewBy})=>exception.reviewBy!==reviewBy),pathOf=({exception})=>(0,import_chunk_XIRZLA5C.storagePath)(root,
exception.origin.file),edits=[...(0,import_chunk_XIRZLA5C.groupBy)(changing,pathOf)].map(([path,own])=>{let bytes=(0,import_node_fs.readFileSync)(path);for(const renewal of own){const{id,origin}=renewal.
exception;bytes=withDate(bytes,renewal)??(0,import_chunk_XIRZLA5C.refuse)("shared-date",`${id} shares its review_by through a YAML anchor`,"give it a date of its own, or edit the shared one by hand",origin)}
return{path,bytes}});for(const{path,bytes}of edits)(0,import_chunk_XIRZLA5C.replaceFile)(path,[bytes]);return renewals.map(renewal=>({...renewal,elsewhere:(0,import_chunk_XIRZLA5C.gitTop)((0,import_node_path.dirname)(
pathOf(renewal)))!==(0,import_chunk_XIRZLA5C.gitTop)(root)}))}function sayRenewed({exception:{id,status,origin,reviewBy:was},reviewBy,elsewhere}){if(was===reviewBy)return(0,import_chunk_MSZ362EI.say)(
`${id} already holds through ${was}; --review-by sets another date.`);(0,import_chunk_MSZ362EI.say)(`Renewed ${id} through ${reviewBy} (it was ${was}) in ${origin.file}.`),status!=="active"&&(0,import_chunk_MSZ362EI.say)(
`  Its status is ${status}, so it still hides nothing.`),elsewhere&&(0,import_chunk_MSZ362EI.say)("  That file belongs to another repository; commit it there.")}async function runRenew(ids,flags,command){
const workspace=(0,import_chunk_NZJD6QSK.workspaceOf)(command),given=flags.reviewBy===void 0?void 0:(0,import_chunk_D2R4BBBS.dayFrom)(flags.reviewBy,"--review-by"),asking=given===void 0&&!flags.yes&&flags.
format==="text"&&(0,import_chunk_MSZ362EI.isInteractive)(),policy=await(0,import_chunk_XIRZLA5C.policyOf)(workspace),renewals=[];for(const exception of new Set(ids.map(id=>findException(policy,id)))){
const proposed=given??proposeRenewal(exception,workspace.today,policy.settings.maxReviewDays);asking&&(0,import_chunk_MSZ362EI.print)((0,import_chunk_MCR4SJIO.renderExceptionBrief)(exception));const reviewBy=asking?
await(await __loadChunk("./prompts-KOWKANOI.js")).askDay("If that still holds, until when?",proposed):proposed;if(reviewBy===void 0)return(0,import_chunk_MSZ362EI.say)("Nothing was changed.");renewals.
push({exception,reviewBy})}const renewed=renewExceptions(workspace,policy,renewals);if(flags.format==="text")return renewed.forEach(sayRenewed);const entries=renewed.map(({exception:{id,origin,reviewBy:was},
reviewBy})=>({id,file:origin.file,was,reviewBy}));(0,import_chunk_MSZ362EI.printJson)({schema:1,renewed:entries})}0&&(module.exports={runRenew});
