"use strict";
const __loadChunk = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{mergedAmong:()=>mergedAmong,pullsOf:()=>pullsOf});module.exports=__toCommonJS(stdin_exports);var import_chunk_IVT5HNTQ=require("./chunk-IVT5HNTQ.js"),PULLS_A_QUERY=1e3;
async function mergedAmong(github,pulls,orQueued=!1){const merged=new Set;for(let start=0;start<pulls.length;start+=PULLS_A_QUERY){const some=pulls.slice(start,start+PULLS_A_QUERY),query=`query Merged\
($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) { ${some.map(pull=>`p${pull}: pullRequest(number: ${pull}) { ...State }`).join(`
`)} }
    }
    fragment State on PullRequest { merged ${orQueued?"isInMergeQueue":""} }`,{repository}=await github.graphql(query,github.repo).catch(thrown=>{const types=(0,import_chunk_IVT5HNTQ.errorTypesOf)(thrown),
partial=thrown.data;if(partial?.repository&&types.every(type=>type==="NOT_FOUND"))return partial;throw thrown});for(const pull of some){const state=repository?.[`p${pull}`];(state?.merged||state?.isInMergeQueue)&&
merged.add(pull)}}return merged}async function pullsOf(github,run){const head=`${run.owner}:${run.branch}`,{data}=await github.rest.pulls.list({...github.repo,state:"open",head,per_page:100});return data.
map(pull=>pull.number)}0&&(module.exports={mergedAmong,pullsOf});
