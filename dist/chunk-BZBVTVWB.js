"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{mergedAmong:()=>mergedAmong,pullsOf:()=>pullsOf});module.exports=__toCommonJS(stdin_exports);var import_chunk_ELZJF7QN=require("./chunk-ELZJF7QN.js"),import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js"),
PULLS_A_QUERY=[1e3,100];async function statesOf(github,pulls,orQueued){const query=`query Merged($owner: String!, $repo: String!) {
    repository(owner: $owner, name: $repo) { ${pulls.map(pull=>`p${pull}: pullRequest(number: ${pull}) { ...State }`).join(`
`)} }
  }
  fragment State on PullRequest { merged ${orQueued?"isInMergeQueue":""} }`;return github.graphql(query,github.repo).catch(thrown=>{const partial=thrown.data;if(partial?.repository&&(0,import_chunk_ELZJF7QN.errorTypesOf)(
thrown).every(type=>type==="NOT_FOUND"))return partial;throw thrown})}async function mergedAmong(github,pulls,orQueued=!1,[size=1,...smaller]=PULLS_A_QUERY){const merged=new Set;for(const some of(0,import_chunk_DLOA3IJX.inBatches)(
pulls,size)){const found=await statesOf(github,some,orQueued).then(({repository})=>some.filter(pull=>repository?.[`p${pull}`]?.merged||repository?.[`p${pull}`]?.isInMergeQueue),thrown=>{if((0,import_chunk_ELZJF7QN.isForbidden)(
thrown)||some.length<=(smaller[0]??size))throw thrown;return mergedAmong(github,some,orQueued,smaller)});for(const pull of found)merged.add(pull)}return merged}async function pullsOf(github,run){const open={
...github.repo,state:"open",per_page:100};if(run.event!=="pull_request_review_comment"){const{data}=await github.rest.pulls.list({...open,head:`${run.owner}:${run.branch}`});return data.map(({number})=>number)}
const named=(await github.octokit.paginate(github.rest.pulls.list,open)).filter(({head})=>head.ref===run.branch),exact=named.filter(({head})=>head.sha===run.head);return(exact.length>0?exact:named).map(
({number})=>number)}0&&(module.exports={mergedAmong,pullsOf});
