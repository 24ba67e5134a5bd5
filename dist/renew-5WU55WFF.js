"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{runRenew:()=>runRenew});module.exports=__toCommonJS(stdin_exports);var import_chunk_AJ6A6HNE=require("./chunk-AJ6A6HNE.js"),import_chunk_CEHBE7X2=require("./chunk-CEHBE7X2.js"),
import_chunk_YXEOW2EO=require("./chunk-YXEOW2EO.js"),import_chunk_OK634PBW=require("./chunk-OK634PBW.js"),import_chunk_F5D5UNSJ=require("./chunk-F5D5UNSJ.js"),import_chunk_IXKEKA7S=require("./chunk-IXKEKA7S.js"),
import_chunk_XIQFMJR5=require("./chunk-XIQFMJR5.js"),import_chunk_7DQDWJI5=require("./chunk-7DQDWJI5.js"),import_node_fs=require("node:fs"),import_node_path=require("node:path");function findException({
exceptions,problems},id){const found=exceptions.find(each=>each.id===id)??exceptions.find(each=>each.id.toLowerCase()===id.toLowerCase());if(found)return found;const unknown=(0,import_chunk_XIQFMJR5.error)(
"unknown-id",`no valid exception has the id ${(0,import_chunk_XIQFMJR5.shorten)(id,40)}`,"run `reprieve exception list` to see the ids");throw new import_chunk_XIQFMJR5.Refusal([...problems.filter(import_chunk_XIQFMJR5.isError),
unknown])}function proposeRenewal({as,reviewBy},today,maxReviewDays){const fresh=(0,import_chunk_AJ6A6HNE.proposeReviewDate)(today,as,maxReviewDays);return reviewBy>fresh&&reviewBy<=(0,import_chunk_XIQFMJR5.horizonOf)(
today,maxReviewDays)?reviewBy:fresh}function withDate(bytes,{exception:{id,origin},reviewBy}){const entries=(0,import_chunk_XIQFMJR5.entriesOf)((0,import_chunk_XIQFMJR5.parseYaml)((0,import_chunk_XIQFMJR5.decode)(
bytes),origin.file)),entry=entries.find(({value})=>(0,import_chunk_XIQFMJR5.isMapping)(value)&&String(value.id).trim()===id),{text,encoding}=(0,import_chunk_XIQFMJR5.decodeExactly)(bytes),legible=encoding===
"latin1"?text.replace(/^ï»¿/,`


`).replace(/[\x80-\x9f]/g,"x"):text.replace(/^\ufeff/,`
`),range=entry&&(0,import_chunk_XIQFMJR5.parseYaml)(legible,origin.file).rangeOf([...entry.path,"review_by"]);if(!entry||!range)return;const old=text.slice(range.start,range.end),edited=Buffer.from(text.
slice(0,range.start)+old.replace(/\S(.*\S)?/s,reviewBy)+text.slice(range.end),encoding);encoding==="utf16le"&&(bytes[0]===254||bytes[0]===0)&&edited.swap16();const expected=entries.map(each=>each===entry?
{...each.value,review_by:reviewBy}:each.value),found=(0,import_chunk_XIQFMJR5.entriesOf)((0,import_chunk_XIQFMJR5.parseYaml)((0,import_chunk_XIQFMJR5.decode)(edited),origin.file)).map(({value})=>value);
return JSON.stringify(found)===JSON.stringify(expected)?edited:void 0}function renewExceptions({root,today},{settings},renewals){for(const{reviewBy}of renewals)(0,import_chunk_XIQFMJR5.checkReviewDate)(
reviewBy,today,settings.maxReviewDays);const changing=renewals.filter(({exception,reviewBy})=>exception.reviewBy!==reviewBy),pathOf=({exception})=>(0,import_chunk_XIQFMJR5.storagePath)(root,exception.
origin.file),edits=[...(0,import_chunk_XIQFMJR5.groupBy)(changing,pathOf)].map(([path,own])=>{let bytes=(0,import_node_fs.readFileSync)(path);for(const renewal of own){const{id,origin}=renewal.exception;
bytes=withDate(bytes,renewal)??(0,import_chunk_XIQFMJR5.refuse)("shared-date",`${id} shares its review_by through a YAML anchor`,"give it a date of its own, or edit the shared one by hand",origin)}return{
path,bytes}});for(const{path,bytes}of edits)(0,import_chunk_XIQFMJR5.replaceFile)(path,[bytes]);return renewals.map(renewal=>({...renewal,elsewhere:(0,import_chunk_XIQFMJR5.gitTop)((0,import_node_path.dirname)(
pathOf(renewal)))!==(0,import_chunk_XIQFMJR5.gitTop)(root)}))}function sayRenewed({exception:{id,status,origin,reviewBy:was},reviewBy,elsewhere}){if(was===reviewBy)return(0,import_chunk_IXKEKA7S.say)(
`${id} already holds through ${was}; --review-by sets another date.`);(0,import_chunk_IXKEKA7S.say)(`Renewed ${id} through ${reviewBy} (it was ${was}) in ${origin.file}.`),status!=="active"&&(0,import_chunk_IXKEKA7S.say)(
`  Its status is ${status}, so it still hides nothing.`),elsewhere&&(0,import_chunk_IXKEKA7S.say)("  That file belongs to another repository; commit it there.")}async function runRenew(ids,flags,command){
const workspace=(0,import_chunk_F5D5UNSJ.workspaceOf)(command),given=flags.reviewBy===void 0?void 0:(0,import_chunk_XIQFMJR5.dayFrom)(flags.reviewBy,"--review-by"),asking=given===void 0&&!flags.yes&&flags.
format==="text"&&(0,import_chunk_IXKEKA7S.isInteractive)(),policy=await(0,import_chunk_XIQFMJR5.policyOf)(workspace),renewals=[];for(const exception of new Set(ids.map(id=>findException(policy,id)))){
const proposed=given??proposeRenewal(exception,workspace.today,policy.settings.maxReviewDays);asking&&(0,import_chunk_IXKEKA7S.print)((0,import_chunk_YXEOW2EO.renderExceptionBrief)(exception));const reviewBy=asking?
await(await __load("./prompts-QMLTTKPY.js")).askDay("If that still holds, until when?",proposed):proposed;if(reviewBy===void 0)return(0,import_chunk_IXKEKA7S.say)("Nothing was changed.");renewals.push(
{exception,reviewBy})}const renewed=renewExceptions(workspace,policy,renewals);if(flags.format==="text")return renewed.forEach(sayRenewed);const entries=renewed.map(({exception:{id,origin,reviewBy:was},
reviewBy})=>({id,file:origin.file,was,reviewBy}));(0,import_chunk_IXKEKA7S.printJson)({schema:1,renewed:entries})}0&&(module.exports={runRenew});
