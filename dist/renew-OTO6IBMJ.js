"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{runRenew:()=>runRenew});module.exports=__toCommonJS(stdin_exports);var import_chunk_TQOQIX2X=require("./chunk-TQOQIX2X.js"),import_chunk_CEHBE7X2=require("./chunk-CEHBE7X2.js"),
import_chunk_K6BRPF4H=require("./chunk-K6BRPF4H.js"),import_chunk_7D5N26MF=require("./chunk-7D5N26MF.js"),import_chunk_CGKLV35F=require("./chunk-CGKLV35F.js"),import_chunk_A7BISYC5=require("./chunk-A7BISYC5.js"),
import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js"),import_chunk_7DQDWJI5=require("./chunk-7DQDWJI5.js"),import_node_fs=require("node:fs"),import_node_path=require("node:path");function findException({
exceptions,problems},id){const found=exceptions.find(each=>each.id===id)??exceptions.find(each=>each.id.toLowerCase()===id.toLowerCase());if(found)return found;const unknown=(0,import_chunk_DLOA3IJX.error)(
"unknown-id",`no valid exception has the id ${(0,import_chunk_DLOA3IJX.shorten)(id,40)}`,"run `reprieve exception list` to see the ids");throw new import_chunk_DLOA3IJX.Refusal([...problems.filter(import_chunk_DLOA3IJX.isError),
unknown])}function proposeRenewal({as,reviewBy},today,maxReviewDays){const fresh=(0,import_chunk_TQOQIX2X.proposeReviewDate)(today,as,maxReviewDays);return reviewBy>fresh&&reviewBy<=(0,import_chunk_DLOA3IJX.horizonOf)(
today,maxReviewDays)?reviewBy:fresh}function withDate(bytes,{exception:{id,origin},reviewBy}){const entries=(0,import_chunk_DLOA3IJX.entriesOf)((0,import_chunk_DLOA3IJX.parseYaml)((0,import_chunk_DLOA3IJX.decode)(
bytes),origin.file)),entry=entries.find(({value})=>(0,import_chunk_DLOA3IJX.isMapping)(value)&&String(value.id).trim()===id),{text,encoding}=(0,import_chunk_DLOA3IJX.decodeExactly)(bytes),legible=encoding===
"latin1"?text.replace(/^ï»¿/,`


`).replace(/[\x80-\x9f]/g,"x"):text.replace(/^\ufeff/,`
`),range=entry&&(0,import_chunk_DLOA3IJX.parseYaml)(legible,origin.file).rangeOf([...entry.path,"review_by"]);if(!entry||!range)return;const old=text.slice(range.start,range.end),edited=Buffer.from(text.
slice(0,range.start)+old.replace(/\S(.*\S)?/s,reviewBy)+text.slice(range.end),encoding);encoding==="utf16le"&&(bytes[0]===254||bytes[0]===0)&&edited.swap16();const expected=entries.map(each=>each===entry?
{...each.value,review_by:reviewBy}:each.value),found=(0,import_chunk_DLOA3IJX.entriesOf)((0,import_chunk_DLOA3IJX.parseYaml)((0,import_chunk_DLOA3IJX.decode)(edited),origin.file)).map(({value})=>value);
return JSON.stringify(found)===JSON.stringify(expected)?edited:void 0}function renewExceptions({root,today},{settings},renewals){for(const{reviewBy}of renewals)(0,import_chunk_DLOA3IJX.checkReviewDate)(
reviewBy,today,settings.maxReviewDays);const changing=renewals.filter(({exception,reviewBy})=>exception.reviewBy!==reviewBy),pathOf=({exception})=>(0,import_chunk_DLOA3IJX.storagePath)(root,exception.
origin.file),edits=[...(0,import_chunk_DLOA3IJX.groupBy)(changing,pathOf)].map(([path,own])=>{let bytes=(0,import_node_fs.readFileSync)(path);for(const renewal of own){const{id,origin}=renewal.exception;
bytes=withDate(bytes,renewal)??(0,import_chunk_DLOA3IJX.refuse)("shared-date",`${id} shares its review_by through a YAML anchor`,"give it a date of its own, or edit the shared one by hand",origin)}return{
path,bytes}});for(const{path,bytes}of edits)(0,import_chunk_DLOA3IJX.replaceFile)(path,[bytes]);return renewals.map(renewal=>({...renewal,elsewhere:(0,import_chunk_DLOA3IJX.gitTop)((0,import_node_path.dirname)(
pathOf(renewal)))!==(0,import_chunk_DLOA3IJX.gitTop)(root)}))}function sayRenewed({exception:{id,status,origin,reviewBy:was},reviewBy,elsewhere}){if(was===reviewBy)return(0,import_chunk_A7BISYC5.say)(
`${id} already holds through ${was}; --review-by sets another date.`);(0,import_chunk_A7BISYC5.say)(`Renewed ${id} through ${reviewBy} (it was ${was}) in ${origin.file}.`),status!=="active"&&(0,import_chunk_A7BISYC5.say)(
`  Its status is ${status}, so it still hides nothing.`),elsewhere&&(0,import_chunk_A7BISYC5.say)("  That file belongs to another repository; commit it there.")}async function runRenew(ids,flags,command){
const workspace=(0,import_chunk_CGKLV35F.workspaceOf)(command),given=flags.reviewBy===void 0?void 0:(0,import_chunk_DLOA3IJX.dayFrom)(flags.reviewBy,"--review-by"),asking=given===void 0&&!flags.yes&&flags.
format==="text"&&(0,import_chunk_A7BISYC5.isInteractive)(),policy=await(0,import_chunk_DLOA3IJX.policyOf)(workspace),renewals=[];for(const exception of new Set(ids.map(id=>findException(policy,id)))){
const proposed=given??proposeRenewal(exception,workspace.today,policy.settings.maxReviewDays);asking&&(0,import_chunk_A7BISYC5.print)((0,import_chunk_K6BRPF4H.renderExceptionBrief)(exception));const reviewBy=asking?
await(await __load("./prompts-KK6ORDAV.js")).askDay("If that still holds, until when?",proposed):proposed;if(reviewBy===void 0)return(0,import_chunk_A7BISYC5.say)("Nothing was changed.");renewals.push(
{exception,reviewBy})}const renewed=renewExceptions(workspace,policy,renewals);if(flags.format==="text")return renewed.forEach(sayRenewed);const entries=renewed.map(({exception:{id,origin,reviewBy:was},
reviewBy})=>({id,file:origin.file,was,reviewBy}));(0,import_chunk_A7BISYC5.printJson)({schema:1,renewed:entries})}0&&(module.exports={runRenew});
