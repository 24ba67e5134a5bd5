"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name2 in all)__defProp(target,name2,{get:all[name2],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{CommitTree:()=>CommitTree,NO_LEDGER:()=>NO_LEDGER,loadLedger:()=>loadLedger,newTo:()=>newTo,recordPath:()=>recordPath,serialiseRecord:()=>serialiseRecord,withRecords:()=>withRecords});
module.exports=__toCommonJS(stdin_exports);var import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js"),NO_LEDGER={commit:null,records:new Map,problems:[]},FOLDER="pulls",recordSchema=(0,import_chunk_DLOA3IJX.strictObject)(
{version:(0,import_chunk_DLOA3IJX.literal)(1),pull:import_chunk_DLOA3IJX.natural,root:(0,import_chunk_DLOA3IJX.string)(),head:import_chunk_DLOA3IJX.hex,comment:(0,import_chunk_DLOA3IJX.string)(),by:import_chunk_DLOA3IJX.name,
at:import_chunk_DLOA3IJX.instant,decisions:(0,import_chunk_DLOA3IJX.array)((0,import_chunk_DLOA3IJX.unknown)()),verdicts:(0,import_chunk_DLOA3IJX.array)(import_chunk_DLOA3IJX.verdictSchema),acceptances:(0,import_chunk_DLOA3IJX.array)(
(0,import_chunk_DLOA3IJX.strictObject)({digest:import_chunk_DLOA3IJX.hex,what:(0,import_chunk_DLOA3IJX.string)()})),reply:(0,import_chunk_DLOA3IJX.string)()});function recordPath(pull,comment,inThread){
return`${FOLDER}/${pull}/${inThread?"reply":"comment"}-${comment}.json`}function serialiseRecord(record){const stored={...record,decisions:record.decisions.map(import_chunk_DLOA3IJX.toStored),verdicts:record.
verdicts.map(import_chunk_DLOA3IJX.toStoredVerdict)};return`${JSON.stringify({version:1,...stored},null,2)}
`}function parseRecord(text,file){let json;try{json=JSON.parse(text)}catch(thrown){return(0,import_chunk_DLOA3IJX.messageOf)(thrown)}const unknown2=(0,import_chunk_DLOA3IJX.unknownVersion)(json,{file,
line:null});if(unknown2)return`it ${unknown2.message}`;const parsed=recordSchema.safeParse(json);if(!parsed.success)return`${parsed.error.issues[0]?.path.join(".")||"its form"} is not valid`;const{version:_version,
...stored}=parsed.data,faults=[],decisions=stored.decisions.flatMap(each=>(0,import_chunk_DLOA3IJX.fromStored)(each,{file,lineOf:()=>null},faults)??[]);return faults[0]?`a decision in it ${faults[0].message}`:
{...stored,decisions,verdicts:stored.verdicts.map(import_chunk_DLOA3IJX.fromStoredVerdict)}}function loadLedger(tree,commit,root){const records=new Map,problems=[];for(const path of tree.list(FOLDER)){
const file=`${import_chunk_DLOA3IJX.LEDGER_BRANCH}:${path}`,text=(0,import_chunk_DLOA3IJX.attempt)([],()=>tree.read(path))??"",record=parseRecord(text,file);if(typeof record!="string"){record.root===root&&
records.set(path,record);continue}problems.push((0,import_chunk_DLOA3IJX.warning)("invalid-record",`the ledger record ${path} hides nothing: ${record}`,"upgrade reprieve, or decide again"));const pull=Number(
/^\w+\/(\d{1,9})\//.exec(path)?.[1])||null,nothing={head:null,comment:"",by:"",at:"",verdicts:[],acceptances:[],reply:""};records.set(path,{...nothing,pull,root,decisions:(0,import_chunk_DLOA3IJX.voidingRevocation)(
text,file)})}return{commit,records,problems}}function newTo(policy,records){if(records.length===0)return{decisions:[],verdicts:[]};const ids=new Set(policy.decisions.map(({id})=>id)),lines=new Set(policy.
verdicts.map(import_chunk_DLOA3IJX.serialiseVerdict));return{decisions:records.flatMap(record=>record.decisions).filter(({id})=>!ids.has(id)),verdicts:records.flatMap(record=>record.verdicts).filter(verdict=>!lines.
has((0,import_chunk_DLOA3IJX.serialiseVerdict)(verdict)))}}function withRecords(policy,records){const{decisions,verdicts}=newTo(policy,records);return{...policy,decisions:[...policy.decisions,...decisions],
verdicts:[...policy.verdicts,...verdicts]}}var CommitTree=class{#repository;#start;#entries=new Map;constructor(repository,commit,prefix=""){this.#repository=repository,this.#start=`${commit}:${prefix}`}list(folder){
const{type,id}=this.#entry(folder);if(type!=="tree")return[];const files=this.#repository.text(["ls-tree","-r","-l","-z","--full-tree",id]).split("\0").flatMap(line=>{const[,mode,blob="",size,name2]=/^(\d+) blob (\w+) +(\d+)\t(.*)$/s.
exec(line)??[],plain2=mode!=="120000"&&Number(size)<=import_chunk_DLOA3IJX.LIMITS.policyFileBytes;return name2===void 0?[]:[{path:`${folder}/${name2}`,blob,plain:plain2}]}),plain=files.filter(file=>file.
plain);return this.#batch(plain.map(file=>file.blob)).forEach((entry,at)=>{this.#entries.set(plain[at]?.path??"",entry)}),files.map(file=>file.path).sort()}read(path,maxBytes=import_chunk_DLOA3IJX.LIMITS.
policyFileBytes){const{type,bytes}=this.#entry(path);if(type==="missing"||type==="notdir")return;const at={file:path};return type!=="blob"&&(0,import_chunk_DLOA3IJX.refuse)("unreadable-file","is a fol\
der, or a link that leads to no file","replace it with the real file",at),bytes.length>maxBytes&&(0,import_chunk_DLOA3IJX.refuse)("too-large",`is larger than the limit of ${(0,import_chunk_DLOA3IJX.inMebibytes)(
maxBytes)}`,"split it up",at),(0,import_chunk_DLOA3IJX.decode)(bytes)}#entry(path){return(0,import_chunk_DLOA3IJX.memo)(this.#entries,path,()=>{const[entry]=(0,import_chunk_DLOA3IJX.isOutside)(path)||
/[\r\n]/.test(path)?[]:this.#batch([`${this.#start}${path}`]);return entry??{type:"missing",id:"",bytes:Buffer.alloc(0)}})}#batch(names){if(names.length===0)return[];const output=this.#repository.bytes(
["cat-file","--batch","--follow-symlinks"],{input:`${names.join(`
`)}
`});let at=0;return names.map(()=>{const end=output.indexOf(`
`,at),[,id="",type="missing",size]=/^(?:(\w+) )?(\w+) (\d+)$/.exec(output.toString("utf8",at,end))??[];return at=end+1+(size===void 0?0:Number(size)+1),{id,type,bytes:output.subarray(end+1,end+1+Number(
size??0))}})}};0&&(module.exports={CommitTree,NO_LEDGER,loadLedger,newTo,recordPath,serialiseRecord,withRecords});
