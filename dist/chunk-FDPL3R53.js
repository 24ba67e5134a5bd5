"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{jsonVerdict:()=>jsonVerdict,renderVerdictSummary:()=>renderVerdictSummary,renderVerdicts:()=>renderVerdicts,verdictRows:()=>verdictRows,verdictsInMarkdown:()=>verdictsInMarkdown});
module.exports=__toCommonJS(stdin_exports);var import_chunk_LQDP2R6O=require("./chunk-LQDP2R6O.js"),import_chunk_7D5N26MF=require("./chunk-7D5N26MF.js"),import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js"),
MOST_ROWS=30,NO_VERSION="(no version)";function rateOf({fp,findings}){const rounded=Math.round(100*fp/findings);return`${fp===0||fp===findings?rounded:Math.min(Math.max(rounded,1),99)}% of ${(0,import_chunk_DLOA3IJX.figure)(
findings)}`}function table(title,heads,rows,cellsOf){if(rows.length===0)return"";const rest=rows.length>MOST_ROWS?`and ${(0,import_chunk_DLOA3IJX.figure)(rows.length-MOST_ROWS)} more; --format json li\
sts them all
`:"";return`
${title}
${(0,import_chunk_7D5N26MF.columns)([heads,...rows.slice(0,MOST_ROWS).map(cellsOf)])}${rest}`}function countsTable(title,heads,rows,namesOf){return table(title,["FP RATE","FP","TP","KNOWN",...heads],rows,
row2=>[rateOf(row2),...[row2.fp,row2.tp,row2.known].map(import_chunk_DLOA3IJX.figure),...namesOf(row2)])}function noisyRule({tool,rule,fp,findings,suggestion}){const head=`${(0,import_chunk_DLOA3IJX.inline)(
`${rule} (${tool})`)}: a false positive ${(0,import_chunk_DLOA3IJX.count)(fp,"time")} of ${(0,import_chunk_DLOA3IJX.figure)(findings)}
`;if(!suggestion)return`${head}  No path sets them apart from real findings; consider tuning the rule.
`;const where=suggestion.repository===void 0?"":` in ${(0,import_chunk_DLOA3IJX.inline)(suggestion.repository)}`;return`${head}  An exception to consider${where}, for ${(0,import_chunk_DLOA3IJX.figure)(
suggestion.covers)} of them:
    ${suggestion.command}
`}function renderVerdictSummary({totals,rules,tools,versions,repositories,turns,noisiest}){const{findings,fp,tp,known}=totals;return[`${(0,import_chunk_DLOA3IJX.count)(findings,"finding")} with a verd\
ict: ${(0,import_chunk_DLOA3IJX.figure)(fp)} fp, ${(0,import_chunk_DLOA3IJX.figure)(tp)} tp, ${(0,import_chunk_DLOA3IJX.figure)(known)} known. ${(0,import_chunk_DLOA3IJX.figure)(turns.length)} turned \
from fp to tp.
`,countsTable("By rule",["TOOL","RULE"],rules,({tool,rule})=>[tool,rule]),countsTable("By tool",["TOOL"],tools,({tool})=>[tool]),countsTable("By version",["TOOL","VERSION"],versions,({tool,version})=>[
tool,version??NO_VERSION]),countsTable("By repository",["REPOSITORY"],repositories,({repository})=>[repository]),table("Turned from fp to tp",["DATE","FINDING","VERSIONS","RULE","PATH"],turns,turn=>[turn.
at.slice(0,10),turn.finding,`${turn.from??NO_VERSION} to ${turn.to??NO_VERSION}`,turn.rule,turn.path??""]),noisiest.length>0?`
Noisiest rules
${noisiest.map(noisyRule).join("")}`:""].join("")}function jsonVerdict({at,by,finding,toolVersion,verdict,note,resurfacedFrom,repository}){const{id,tool,rule,path,line,severity}=finding;return{at,by,tool,
toolVersion,rule,finding:id,path,line,severity,verdict,note,resurfacedFrom,repository}}function placeOf({finding:{path,line},repository}){const place=(0,import_chunk_DLOA3IJX.originOf)({file:path,line})||
"(no location)";return repository===void 0?place:`${repository}: ${place}`}function renderVerdicts(verdicts){return(0,import_chunk_7D5N26MF.columns)([["DATE","FINDING","VERDICT","SCANNER","RULE","PLAC\
E","BY","NOTE"],...verdicts.map(each=>{const{at,finding,verdict,toolVersion,by,note}=each;return[at.slice(0,10),finding.id,verdict,`${finding.tool} ${toolVersion??""}`,finding.rule,placeOf(each),by.name,
(0,import_chunk_DLOA3IJX.shorten)(note,200)]})])}var COLUMNS={at:({at})=>at,by:({by})=>by.name,by_source:({by})=>by.source,tool:({finding})=>finding.tool,tool_version:({toolVersion})=>toolVersion,rule:({
finding})=>finding.rule,finding:({finding})=>finding.id,path:({finding})=>finding.path,line:({finding})=>finding.line,severity:({finding})=>finding.severity,verdict:({verdict})=>verdict,note:({note})=>note,
resurfaced_from:({resurfacedFrom})=>resurfacedFrom,repository:({repository})=>repository??null};function verdictRows(verdicts){return[Object.keys(COLUMNS),...verdicts.map(each=>Object.values(COLUMNS).
map(cellOf=>cellOf(each)))]}function ruleSection(verdicts,stands){const{tool,rule}=verdicts[0].finding,counts=(0,import_chunk_LQDP2R6O.countVerdicts)(verdicts.filter(verdict=>stands.has(verdict))),{findings,
fp,tp,known}=counts,tally=findings===0?"":`False-positive rate: ${rateOf(counts)} (${(0,import_chunk_DLOA3IJX.figure)(fp)} fp, ${(0,import_chunk_DLOA3IJX.figure)(tp)} tp, ${(0,import_chunk_DLOA3IJX.figure)(
known)} known).

`,rows=verdicts.map(each=>(0,import_chunk_DLOA3IJX.row)([each.at.slice(0,10),stands.has(each)?each.verdict:`${each.verdict} (superseded)`,(0,import_chunk_DLOA3IJX.code)(each.finding.id),(0,import_chunk_DLOA3IJX.code)(
placeOf(each)),(0,import_chunk_DLOA3IJX.code)(each.toolVersion??"")+(each.resurfacedFrom===null?"":`, resurfaced from ${(0,import_chunk_DLOA3IJX.code)(each.resurfacedFrom)}`),(0,import_chunk_DLOA3IJX.prose)(
(0,import_chunk_DLOA3IJX.describeAuthor)(each.by)),(0,import_chunk_DLOA3IJX.prose)(each.note)])),head=(0,import_chunk_DLOA3IJX.tableHead)(["Date","Verdict","Finding","Place","Version","By","Note"]);return`\

## ${(0,import_chunk_DLOA3IJX.code)(rule)} (${(0,import_chunk_DLOA3IJX.prose)(tool)})

${tally}${head}${rows.join("")}`}function verdictsInMarkdown(verdicts,stands){const sections=[...(0,import_chunk_DLOA3IJX.groupBy)(verdicts,({finding})=>`${finding.tool}\0${finding.rule}`)].sort(([a],[
b])=>(0,import_chunk_DLOA3IJX.compareText)(a,b)).map(([,own])=>ruleSection(own,stands));return`# Scanner feedback

${(0,import_chunk_DLOA3IJX.count)(verdicts.length,"verdict")} on ${(0,import_chunk_DLOA3IJX.count)(sections.length,"rule")}.
${sections.join("")}`}0&&(module.exports={jsonVerdict,renderVerdictSummary,renderVerdicts,verdictRows,verdictsInMarkdown});
