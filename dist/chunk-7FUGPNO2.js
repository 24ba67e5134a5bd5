"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{Repository:()=>Repository});module.exports=__toCommonJS(stdin_exports);var import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js");const spawnSync=(...args)=>require("node:child_process").
spawnSync(...args);var TIMEOUT_MS=6e5,Repository=class{folder;constructor(folder){this.folder=folder}bytes(args,{input,config=[]}={}){const env={...process.env,GIT_TERMINAL_PROMPT:"0",GIT_LFS_SKIP_SMUDGE:"\
1"};for(const[key,value]of[["safe.directory","*"],...config]){const at=Number(env.GIT_CONFIG_COUNT??0);Object.assign(env,{GIT_CONFIG_COUNT:String(at+1),[`GIT_CONFIG_KEY_${at}`]:key,[`GIT_CONFIG_VALUE_${at}`]:value})}
const ran=spawnSync("git",args,{cwd:this.folder,env,input,maxBuffer:1<<29,timeout:TIMEOUT_MS});if(ran.status===0)return ran.stdout;const cause=ran.error?(0,import_chunk_DLOA3IJX.messageOf)(ran.error):
ran.stderr.toString();return(0,import_chunk_DLOA3IJX.refuse)("git-failed",`git ${args[0]} failed: ${(0,import_chunk_DLOA3IJX.shorten)((0,import_chunk_DLOA3IJX.oneLine)(cause),300)}`)}text(args,options){
return this.bytes(args,options).toString().trimEnd()}commit(name){return/^([0-9a-f]+) commit /.exec(this.text(["cat-file","--batch-check"],{input:`${name}^{commit}
`}))?.[1]}parentsOf(commit){const[header=""]=this.text(["cat-file","commit",commit]).split(`

`,1);return[...header.matchAll(/^parent (\w+)$/gm)].map(match=>match[1]??"")}};0&&(module.exports={Repository});
