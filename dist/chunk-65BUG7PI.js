"use strict";
const __loadChunk = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{countVerdicts:()=>countVerdicts,historiesOf:()=>historiesOf,jsonVerdict:()=>jsonVerdict,renderVerdictSummary:()=>renderVerdictSummary,renderVerdicts:()=>renderVerdicts,
verdictRows:()=>verdictRows,verdictsInMarkdown:()=>verdictsInMarkdown});module.exports=__toCommonJS(stdin_exports);var import_chunk_4UM5U2LH=require("./chunk-4UM5U2LH.js"),import_chunk_NJXHEDZT=require("./chunk-NJXHEDZT.js"),
MOST_ROWS=30,NO_VERSION="(no version)";function rateOf({fp,findings}){const rounded=Math.round(100*fp/findings);return`${fp===0||fp===findings?rounded:Math.min(Math.max(rounded,1),99)}% of ${(0,import_chunk_NJXHEDZT.figure)(
findings)}`}function table(title,heads,rows,cellsOf){if(rows.length===0)return"";const rest=rows.length>MOST_ROWS?`and ${(0,import_chunk_NJXHEDZT.figure)(rows.length-MOST_ROWS)} more; --format json li\
sts them all
`:"";return`
${title}
${(0,import_chunk_4UM5U2LH.columns)([heads,...rows.slice(0,MOST_ROWS).map(cellsOf)])}${rest}`}function countsTable(title,heads,rows,namesOf){return table(title,["FP RATE","FP","TP","KNOWN",...heads],rows,
row2=>[rateOf(row2),...[row2.fp,row2.tp,row2.known].map(import_chunk_NJXHEDZT.figure),...namesOf(row2)])}function noisyRule({tool,rule,fp,findings,suggestion}){const head=`${(0,import_chunk_NJXHEDZT.inline)(
`${rule} (${tool})`)}: a false positive ${(0,import_chunk_NJXHEDZT.count)(fp,"time")} of ${(0,import_chunk_NJXHEDZT.figure)(findings)}
`;if(!suggestion)return`${head}  No path sets them apart from real findings; consider tuning the rule.
`;const where=suggestion.repository===void 0?"":` in ${(0,import_chunk_NJXHEDZT.inline)(suggestion.repository)}`;return`${head}  An exception to consider${where}, for ${(0,import_chunk_NJXHEDZT.figure)(
suggestion.covers)} of them:
    ${suggestion.command}
`}function renderVerdictSummary({totals,rules,tools,versions,repositories,turns,noisiest}){const{findings,fp,tp,known}=totals;return[`${(0,import_chunk_NJXHEDZT.count)(findings,"finding")} with a verd\
ict: ${(0,import_chunk_NJXHEDZT.figure)(fp)} fp, ${(0,import_chunk_NJXHEDZT.figure)(tp)} tp, ${(0,import_chunk_NJXHEDZT.figure)(known)} known. ${(0,import_chunk_NJXHEDZT.figure)(turns.length)} turned \
from fp to tp.
`,countsTable("By rule",["TOOL","RULE"],rules,({tool,rule})=>[tool,rule]),countsTable("By tool",["TOOL"],tools,({tool})=>[tool]),countsTable("By version",["TOOL","VERSION"],versions,({tool,version})=>[
tool,version??NO_VERSION]),countsTable("By repository",["REPOSITORY"],repositories,({repository})=>[repository]),table("Turned from fp to tp",["DATE","FINDING","VERSIONS","RULE","PATH"],turns,turn=>[turn.
at.slice(0,10),turn.finding,`${turn.from??NO_VERSION} to ${turn.to??NO_VERSION}`,turn.rule,turn.path??""]),noisiest.length>0?`
Noisiest rules
${noisiest.map(noisyRule).join("")}`:""].join("")}function countVerdicts(verdicts){const counts={tp:0,fp:0,known:0};for(const{verdict}of verdicts)counts[verdict]++;const findings=verdicts.length;return{
findings,...counts,falsePositiveRate:findings===0?null:counts.fp/findings}}function historiesOf(verdicts){return[...(0,import_chunk_NJXHEDZT.groupBy)(verdicts,import_chunk_NJXHEDZT.verdictKey).values()].
map(history=>history.length===1?history:history.sort((a,b)=>(0,import_chunk_NJXHEDZT.oldestFirst)(a,b)||(0,import_chunk_NJXHEDZT.compareText)(a.by.name,b.by.name)).filter((verdict,index)=>!isRepeat(verdict,
history[index-1])))}function isRepeat(verdict,before){return before!==void 0&&(0,import_chunk_NJXHEDZT.oldestFirst)(before,verdict)===0&&before.by.name===verdict.by.name}function jsonVerdict({at,by,finding,
toolVersion,verdict,note,resurfacedFrom,repository}){const{id,tool,rule,path,line,severity}=finding;return{at,by,tool,toolVersion,rule,finding:id,path,line,severity,verdict,note,resurfacedFrom,repository}}
function placeOf({finding:{path,line},repository}){const place=(0,import_chunk_NJXHEDZT.originOf)({file:path,line})||"(no location)";return repository===void 0?place:`${repository}: ${place}`}function renderVerdicts(verdicts){
return(0,import_chunk_4UM5U2LH.columns)([["DATE","FINDING","VERDICT","SCANNER","RULE","PLACE","BY","NOTE"],...verdicts.map(each=>{const{at,finding,verdict,toolVersion,by,note}=each;return[at.slice(0,10),
finding.id,verdict,`${finding.tool} ${toolVersion??""}`,finding.rule,placeOf(each),by.name,(0,import_chunk_NJXHEDZT.shorten)(note,200)]})])}function verdictRows(verdicts){return[["at","by","by_source",
"tool","tool_version","rule","finding","path","line","severity","verdict","note","resurfaced_from","repository"],...verdicts.map(({at,by,finding:{id,tool,rule,path,line,severity},toolVersion,verdict,note,
resurfacedFrom,repository})=>[at,by.name,by.source,tool,toolVersion,rule,id,path,line,severity,verdict,note,resurfacedFrom,repository??null])]}function ruleSection(verdicts,stands){const{tool,rule}=verdicts[0].
finding,counts=countVerdicts(verdicts.filter(verdict=>stands.has(verdict))),{findings,fp,tp,known}=counts,tally=findings===0?"":`False-positive rate: ${rateOf(counts)} (${(0,import_chunk_NJXHEDZT.figure)(
fp)} fp, ${(0,import_chunk_NJXHEDZT.figure)(tp)} tp, ${(0,import_chunk_NJXHEDZT.figure)(known)} known).

`,rows=verdicts.map(each=>(0,import_chunk_NJXHEDZT.row)([each.at.slice(0,10),stands.has(each)?each.verdict:`${each.verdict} (superseded)`,(0,import_chunk_NJXHEDZT.code)(each.finding.id),(0,import_chunk_NJXHEDZT.code)(
placeOf(each)),(0,import_chunk_NJXHEDZT.code)(each.toolVersion??"")+(each.resurfacedFrom===null?"":`, resurfaced from ${(0,import_chunk_NJXHEDZT.code)(each.resurfacedFrom)}`),(0,import_chunk_NJXHEDZT.prose)(
(0,import_chunk_NJXHEDZT.describeAuthor)(each.by)),(0,import_chunk_NJXHEDZT.prose)(each.note)])),head=(0,import_chunk_NJXHEDZT.tableHead)(["Date","Verdict","Finding","Place","Version","By","Note"]);return`\

## ${(0,import_chunk_NJXHEDZT.code)(rule)} (${(0,import_chunk_NJXHEDZT.prose)(tool)})

${tally}${head}${rows.join("")}`}function verdictsInMarkdown(verdicts,stands){const sections=[...(0,import_chunk_NJXHEDZT.groupBy)(verdicts,({finding})=>`${finding.tool}\0${finding.rule}`)].sort(([a],[
b])=>(0,import_chunk_NJXHEDZT.compareText)(a,b)).map(([,own])=>ruleSection(own,stands));return`# Scanner feedback

${(0,import_chunk_NJXHEDZT.count)(verdicts.length,"verdict")} on ${(0,import_chunk_NJXHEDZT.count)(sections.length,"rule")}.
${sections.join("")}`}0&&(module.exports={countVerdicts,historiesOf,jsonVerdict,renderVerdictSummary,renderVerdicts,verdictRows,verdictsInMarkdown});
