"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{columns:()=>columns});module.exports=__toCommonJS(stdin_exports);var import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js"),WIDEST=60;function columns(rows){
const cells=rows.map(row=>row.map(import_chunk_DLOA3IJX.inline)),widths=(cells[0]??[]).map((_,index)=>cells.reduce((widest,row)=>Math.max(widest,Math.min(row[index]?.length??0,WIDEST)),0));return cells.
map(row=>`${row.map((cell,index)=>cell.padEnd(widths[index]??0)).join("  ").trimEnd()}
`).join("")}0&&(module.exports={columns});
