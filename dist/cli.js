#!/usr/bin/env node
"use strict";
const __loadChunk = async (path) => require(path);
require("node:module").enableCompileCache?.();
var import_chunk_KCANEF27=require("./chunk-KCANEF27.js"),import_chunk_HGW6XHTQ=require("./chunk-HGW6XHTQ.js"),import_chunk_OQAB6JZQ=require("./chunk-OQAB6JZQ.js"),import_chunk_CK4YWPQ2=require("./chunk-CK4YWPQ2.js"),
import_chunk_JBLCQQ3J=require("./chunk-JBLCQQ3J.js"),import_chunk_OGOHVGUP=require("./chunk-OGOHVGUP.js"),import_chunk_OFWSLJWD=require("./chunk-OFWSLJWD.js"),import_chunk_HTHFMSY3=require("./chunk-HTHFMSY3.js"),
import_chunk_2NEWJ5ZU=require("./chunk-2NEWJ5ZU.js"),import_chunk_NJXHEDZT=require("./chunk-NJXHEDZT.js"),import_chunk_7DQDWJI5=require("./chunk-7DQDWJI5.js"),import_node_fs=require("node:fs"),import_node_path=require("node:path"),
LEFT_OUT={critical:"critical; --force adds them",resurfaced:"resurfaced; review them again",confirmed:"marked as true positives"};async function run(sarif,flags,command){const{baseline}=await __loadChunk(
"./baseline-SY7WWZXC.js"),{added,total,leftOut}=await baseline((0,import_chunk_CK4YWPQ2.workspaceOf)(command),{...flags,sarif}),reasons=Object.keys(LEFT_OUT);if(flags.format==="json")return(0,import_chunk_OGOHVGUP.printJson)(
{schema:1,added,total,leftOut:reasons.flatMap(because=>leftOut[because].map(({finding})=>({id:finding.id,because})))});(0,import_chunk_OGOHVGUP.say)(`Added ${(0,import_chunk_NJXHEDZT.count)(added,"fin\
ding")} to ${import_chunk_NJXHEDZT.BASELINE_FILE}, which holds ${total}. They stay visible, and no longer block.`);for(const because of reasons.filter(each=>leftOut[each].length>0))(0,import_chunk_OGOHVGUP.say)(
`Left out ${(0,import_chunk_NJXHEDZT.count)(leftOut[because].length,"finding")} (${LEFT_OUT[because]}): ${(0,import_chunk_NJXHEDZT.some)(leftOut[because].map(({finding})=>(0,import_chunk_NJXHEDZT.placeOf)(
finding)))}`)}function addBaseline(program){program.command("baseline").description("record today's open findings, so that only new ones block").argument("[sarif...]",import_chunk_CK4YWPQ2.SARIF_ARGUMENT).
option("--force","add to an existing baseline, and add critical findings").addOption((0,import_chunk_CK4YWPQ2.sourceRootOption)()).addOption((0,import_chunk_CK4YWPQ2.formatOption)("text","json")).addHelpText(
"after",(0,import_chunk_CK4YWPQ2.examples)("reprieve baseline scan.sarif")).action(run)}async function run2(sarif,flags,command){const workspace=(0,import_chunk_CK4YWPQ2.workspaceOf)(command),request={
...flags,sarif,noIgnore:!flags.ignore,outputs:[flags.output,flags.auditOutput]},checked=await(0,import_chunk_NJXHEDZT.check)(workspace,request),blobUrl=(0,import_chunk_OFWSLJWD.blobUrlOf)(workspace,process.
env),{report}=await(0,import_chunk_NJXHEDZT.writeOutputs)(workspace,checked,{...flags,blobUrl});(0,import_chunk_JBLCQQ3J.rememberCheck)(workspace,request,checked),(0,import_chunk_OGOHVGUP.printProblems)(
report.problems);const upgraded=report.outcomes.filter(({lapse})=>lapse?.because==="scanner-upgraded").length;upgraded>0&&(0,import_chunk_OGOHVGUP.say)(`${(0,import_chunk_NJXHEDZT.count)(upgraded,"fin\
ding")} resurfaced after a scanner upgrade; run \`reprieve feedback recheck\``,process.stderr);const includeDismissed=flags.includeDismissed??!1;if(flags.format==="json")(0,import_chunk_OGOHVGUP.printJson)(
(0,import_chunk_NJXHEDZT.jsonReport)(report,includeDismissed));else if(flags.format==="markdown")for(const piece of new import_chunk_NJXHEDZT.Summary(report,blobUrl).complete())(0,import_chunk_OGOHVGUP.print)(
piece);else(0,import_chunk_OGOHVGUP.print)((0,import_chunk_NJXHEDZT.renderTerminal)(report,{paint:(0,import_chunk_OGOHVGUP.paintFor)(),includeDismissed,all:flags.all??!1}));process.exitCode=import_chunk_NJXHEDZT.EXIT_CODES[report.
gate]}function addCheck(program){program.command("check").description("hide reviewed findings, list the rest, and pass or fail").argument("[sarif...]",import_chunk_CK4YWPQ2.SARIF_ARGUMENT).option("--o\
utput <file>","write the SARIF without hidden results").option("--audit-output <file>","write the SARIF with hidden results kept and marked").option("--summary <file>","write the Markdown summary").addOption(
(0,import_chunk_CK4YWPQ2.formatOption)("text","json","markdown")).option("--fail-on <level>",`the lowest severity that blocks: ${import_chunk_NJXHEDZT.THRESHOLD_FORMS} (default: high)`).option("--incl\
ude-dismissed","list suppressed findings too").option("--no-ignore","turn every suppression off").option("--allow-incomplete","let a failed scan through, marked INCOMPLETE").addOption((0,import_chunk_CK4YWPQ2.fullScanOption)()).
addOption((0,import_chunk_CK4YWPQ2.sourceRootOption)()).option("--all","in text, list every finding, and not only the worst 200 outside a long baseline").addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)(
"reprieve check scan.sarif","reprieve check scan.sarif --output filtered.sarif --summary summary.md","reprieve check scan.sarif --format json --include-dismissed --fail-on medium")).action(run2)}function printDismissed(dismissed,verb,format){
if(format==="json"){const entries=dismissed.map(({outcome,dismissal,created})=>({finding:outcome.finding.id,dismissal:dismissal.id,created}));return(0,import_chunk_OGOHVGUP.printJson)({schema:1,dismissed:entries})}
for(const{outcome:{finding,lapse},dismissal,created}of dismissed)(0,import_chunk_OGOHVGUP.say)(`${created?verb:"Already dismissed"} ${finding.id}  ${(0,import_chunk_NJXHEDZT.placeOf)(finding)}  ${finding.
rule.key}  (${dismissal.id})`),lapse&&(0,import_chunk_OGOHVGUP.say)(`  It was back because ${lapse.detail}. The reason is now: ${dismissal.reason}`);dismissed.some(({created})=>created)&&(0,import_chunk_OGOHVGUP.say)(
`Commit .reprieve/ to share this. The decisions are in ${import_chunk_NJXHEDZT.DECISIONS_FOLDER}/.`),dismissed.length===0&&(0,import_chunk_OGOHVGUP.say)("Nothing to do.")}function reviewDate({reviewBy}){
return reviewBy===void 0?void 0:(0,import_chunk_HTHFMSY3.dayFrom)(reviewBy,"--review-by")}async function runDismiss(ids,flags,command){const workspace=(0,import_chunk_CK4YWPQ2.workspaceOf)(command),request={
...flags,reviewBy:reviewDate(flags)};ids.length===0&&!(0,import_chunk_OGOHVGUP.isInteractive)()&&(0,import_chunk_NJXHEDZT.refuse)("id-required","no finding was named","give ids from `reprieve check`, \
or run this on a terminal to walk through them");const{reason}=flags;ids.length>0&&reason===void 0&&(0,import_chunk_NJXHEDZT.refuse)("reason-required","a dismissal needs a reason",'add --reason "why t\
his is safe"');const[{openReview},{dismiss}]=await Promise.all([__loadChunk("./review-BITBUSC6.js"),__loadChunk("./dismiss-JFWZ35EK.js")]),review=await openReview(workspace,flags);if(ids.length===0||reason===
void 0)return(await __loadChunk("./walk-KKDVJ5PK.js")).walk(workspace,review,request);printDismissed(await dismiss(workspace,review,review.select(ids),{...request,reason}),"Dismissed",flags.format)}async function runReconfirm(ids,flags,command){
const workspace=(0,import_chunk_CK4YWPQ2.workspaceOf)(command),request={...flags,reviewBy:reviewDate(flags)};ids.length===0&&!flags.all&&!(0,import_chunk_OGOHVGUP.isInteractive)()&&(0,import_chunk_NJXHEDZT.refuse)(
"id-required","no finding was named","give ids from `reprieve check`, or --all");const[{openReview},{reconfirm,reconfirmable}]=await Promise.all([__loadChunk("./review-BITBUSC6.js"),__loadChunk("./dis\
miss-JFWZ35EK.js")]),review=await openReview(workspace,flags);if(ids.length===0&&!flags.all)return(await __loadChunk("./walk-KKDVJ5PK.js")).walk(workspace,review,request,"resurfaced");printDismissed(await reconfirm(
workspace,review,ids.length>0?review.select(ids):reconfirmable(review),request),"Reconfirmed",flags.format)}function addDismiss(program){const shared=command=>command.option("--review-by <date>","the \
last day on which it holds").addOption((0,import_chunk_CK4YWPQ2.byOption)()).addOption((0,import_chunk_CK4YWPQ2.sarifOption)()).addOption((0,import_chunk_CK4YWPQ2.sourceRootOption)()).addOption((0,import_chunk_CK4YWPQ2.formatOption)(
"text","json"));shared(program.command("dismiss").description("hide findings for as long as their code stays the same").argument("[id...]","ids from `check`; with none, walk through the visible findin\
gs").option("--reason <text>","why they are safe to hide").addOption(new import_chunk_CK4YWPQ2.Option("--as <ground>","what kind of decision this is (default: false-positive)").choices(import_chunk_NJXHEDZT.GROUNDS)).
option("--force","needed for a critical finding, with a reason of 30 characters or more")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)('reprieve dismiss 3f9a1c --reason "The argument is a c\
onstant"','reprieve dismiss 3f9a1c --as accepted-risk --review-by 2099-04-01 --reason "Rewrite planned"')).action(runDismiss),shared(program.command("reconfirm").description("renew resurfaced dismissa\
ls with their old reason").argument("[id...]","ids from `check`; with none, walk through the resurfaced findings").option("--all","every resurfaced dismissal that is neither critical nor ambiguous; re\
ad what changed first")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)("reprieve reconfirm","reprieve reconfirm --all")).action(runReconfirm)}var NEW_EXAMPLE='reprieve exception new 3f9a1c --\
as false-positive --justification "The argument is a constant"';function addException(program){const exception=program.command("exception").description("write, list and renew exceptions").addHelpText(
"after",(0,import_chunk_CK4YWPQ2.examples)(NEW_EXAMPLE,"reprieve exception list","reprieve exception renew EXC-001"));exception.command("new").description("write an exception, and see what it would hi\
de; on a terminal, asks for what the flags leave out").argument("[id]","the finding to propose a scope for").addOption(new import_chunk_CK4YWPQ2.Option("--as <ground>","what kind of decision this is").
choices(import_chunk_NJXHEDZT.GROUNDS)).option("--justification <text>","why the findings are safe to hide").option("--reason <text>","the same as --justification").option("--rule <name>","the rule (d\
efault: the finding's)").option("--tool <name>","the scanner (default: the finding's)").option("--path <glob>","from the top of the repository; may be repeated (default: the finding's file)",(glob,earlier=[])=>[
...earlier,glob]).option("--pattern <re2>","must occur in the flagged lines (default: the finding's, without secrets)").option("--no-pattern","whatever the flagged lines are").option("--review-by <dat\
e>","its last day (default: in 180 days for a false positive, 90 for an accepted risk)").option("--name <text>","a short title").option("--owner <name>","who reviews it when it falls due").option("--a\
pproved-by <name>","who approved it").option("--ticket <text>","where it was discussed").option("--force","let --pattern spell out a placeholder that the scan calls a secret").option("-y, --yes","take\
 the proposals, and ask nothing").option("--dry-run","show it, and write nothing").addOption((0,import_chunk_CK4YWPQ2.sarifOption)()).addOption((0,import_chunk_CK4YWPQ2.sourceRootOption)()).addOption(
(0,import_chunk_CK4YWPQ2.formatOption)("text","json")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)("reprieve exception new",NEW_EXAMPLE,'reprieve exception new --rule weak-hash --path "test\
s/**" --as accepted-risk --justification "Test data only" --dry-run')).action(async(id,flags,command)=>(await __loadChunk("./new-MVE7SZ5P.js")).runNew(id,flags,command)),exception.command("list").description(
"show each exception's status, matches and review date").argument("[sarif...]","SARIF files, folders or globs, as with --sarif").option("--due","only those that have expired, or will within 14 days").
addOption((0,import_chunk_CK4YWPQ2.sarifOption)()).addOption((0,import_chunk_CK4YWPQ2.sourceRootOption)()).addOption((0,import_chunk_CK4YWPQ2.formatOption)("text","json")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)(
"reprieve exception list","reprieve exception list --due --format json")).action(async(sarif,flags,command)=>(await __loadChunk("./list-UL2GRMLT.js")).runList(sarif,flags,command)),exception.command("\
renew").description("set a new review date, and leave the rest of the file as it is").argument("<id...>","ids from `exception list`").option("--review-by <date>","the new last day (default: in 180 day\
s for a false positive, else 90)").option("-y, --yes","take the proposed date, and ask nothing").addOption((0,import_chunk_CK4YWPQ2.formatOption)("text","json")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)(
"reprieve exception renew EXC-001","reprieve exception renew EXC-001 --review-by 2099-04-01")).action(async(ids,flags,command)=>(await __loadChunk("./renew-XUSRREJ2.js")).runRenew(ids,flags,command))}
async function run3(id,flags,command){const[{openReview},{explain},{explanationParts,jsonExplanation}]=await Promise.all([__loadChunk("./review-BITBUSC6.js"),__loadChunk("./explain-NF7TQMA7.js"),__loadChunk(
"./explanation-R56RVR42.js")]),review=await openReview((0,import_chunk_CK4YWPQ2.workspaceOf)(command),flags),outcome=review.find(id)??review.refuseUnknown(id),explanation=await explain(review.checked,
outcome);if(flags.format==="json")return(0,import_chunk_OGOHVGUP.printJson)(jsonExplanation(explanation));(0,import_chunk_OGOHVGUP.print)((0,import_chunk_NJXHEDZT.renderFinding)({...outcome,considered:[]},
review.checked.report,(0,import_chunk_OGOHVGUP.paintFor)(),2));for(const{lead,items}of explanationParts(explanation)){(0,import_chunk_OGOHVGUP.print)(`
`),(0,import_chunk_OGOHVGUP.say)(lead);for(const item of items)(0,import_chunk_OGOHVGUP.say)(`  - ${item}`)}}function addExplain(program){program.command("explain").description("say why a finding is h\
idden, open or back").argument("<id>","an id from `check`").addOption((0,import_chunk_CK4YWPQ2.sarifOption)()).addOption((0,import_chunk_CK4YWPQ2.sourceRootOption)()).addOption((0,import_chunk_CK4YWPQ2.formatOption)(
"text","json")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)("reprieve explain 3f9a1c")).action(run3)}var RECORD_EXAMPLES=['reprieve feedback 3f9a1c --verdict fp --note "The argument is a co\
nstant"',"reprieve feedback 3f9a1c --verdict tp"],VERDICTS_HELP=`
Verdicts:
  fp     a false positive: needs --note, and hides the finding until its code or the scanner changes
  tp     a real problem: lifts an earlier fp, and is never baselined
  known  seen, and left visible`;function verdictOption(description){return new import_chunk_CK4YWPQ2.Option("--verdict <verdict>",description).choices(import_chunk_NJXHEDZT.VERDICT_WORDS)}function readingLog(command){
return command.option("--since <when>","only verdicts of the last days (30d) or weeks (6w), or from a date on").option("--tool <name>","only this scanner's").option("--rule <name>","only this rule's").
option("--global","read the rollup of all your repositories")}function addFeedback(program){const feedback=program.command("feedback").description("say whether findings were real, and see which rules \
waste time").usage("<id...> --verdict tp|fp|known [--note <text>] | <command>").addHelpText("after",VERDICTS_HELP).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)(...RECORD_EXAMPLES,"reprieve f\
eedback summary"));feedback.command("record",{isDefault:!0}).description("log a verdict; the word `record` may be left out").argument("[id...]","ids from `check`").addOption(verdictOption("what the fi\
nding is")).option("--note <text>","why; required for fp").option("--force","needed for fp on a critical finding, with a note of 30 characters or more").option("--review-by <date>","the last day on wh\
ich an fp holds").addOption((0,import_chunk_CK4YWPQ2.byOption)()).addOption((0,import_chunk_CK4YWPQ2.sarifOption)()).addOption((0,import_chunk_CK4YWPQ2.sourceRootOption)()).addOption((0,import_chunk_CK4YWPQ2.formatOption)(
"text","json")).addHelpText("after",VERDICTS_HELP).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)(...RECORD_EXAMPLES)).action(async(ids,flags,command)=>(await __loadChunk("./record-HEL7EKAD.js")).
runRecord(ids,flags,command)),feedback.command("recheck").description("go through the false positives that a scanner upgrade brought back").argument("[sarif...]","SARIF files, folders or globs, as wit\
h --sarif").addOption((0,import_chunk_CK4YWPQ2.sarifOption)()).addOption((0,import_chunk_CK4YWPQ2.sourceRootOption)()).option("--list","print the commands, and ask nothing even on a terminal").addOption(
(0,import_chunk_CK4YWPQ2.byOption)()).addOption((0,import_chunk_CK4YWPQ2.formatOption)("text","json")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)("reprieve feedback recheck","reprieve feed\
back recheck scan.sarif --format json")).action(async(sarif,flags,command)=>(await __loadChunk("./recheck-GMBFGKDL.js")).runRecheck(sarif,flags,command)),readingLog(feedback.command("list").description(
"show the verdict that stands for each finding, newest first")).addOption(verdictOption("only these verdicts")).option("--all","superseded verdicts too").addOption((0,import_chunk_CK4YWPQ2.formatOption)(
"text","json")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)("reprieve feedback list --verdict fp --since 30d")).action(async(flags,command)=>(await __loadChunk("./log-B3PLXX7B.js")).runList(
flags,command)),readingLog(feedback.command("summary").description("show false-positive rates, and the noisiest rules")).addOption((0,import_chunk_CK4YWPQ2.formatOption)("text","json")).addHelpText("a\
fter",(0,import_chunk_CK4YWPQ2.examples)("reprieve feedback summary","reprieve feedback summary --global --format json")).action(async(flags,command)=>(await __loadChunk("./log-B3PLXX7B.js")).runSummary(
flags,command)),readingLog(feedback.command("export").description("print every verdict, oldest first")).addOption(verdictOption("only these verdicts")).addOption(new import_chunk_CK4YWPQ2.Option("--ap\
pend-global","add them to the rollup in ~/.reprieve, or $REPRIEVE_HOME").conflicts("global")).addOption((0,import_chunk_CK4YWPQ2.formatOption)("jsonl","json","md","markdown","csv")).addHelpText("after",
(0,import_chunk_CK4YWPQ2.examples)("reprieve feedback export --format md","reprieve feedback export --append-global")).action(async(flags,command)=>(await __loadChunk("./log-B3PLXX7B.js")).runExport(flags,
command))}function rowsOf({line,entry,result,id,covers,reviewBy,note},written){const head=`  ${line===null?"":`line ${line}: `}${entry}`,account=[written||result==="present"||!id?.startsWith("D-")?id:
"a dismissal",covers,reviewBy&&`until ${reviewBy}`].filter(Boolean).join("  ");return[head,...[account,note].flatMap(detail=>detail?`    ${detail}`:[])]}function importedLines({source,format,written,entries}){
const having=result=>entries.filter(each=>each.result===result),[imported,present,skipped]=[having("imported"),having("present"),having("skipped")],section=(title,rows)=>rows.length===0?[]:["",title,...rows.
flatMap(row=>rowsOf(row,written))],made=kind=>(0,import_chunk_NJXHEDZT.count)(new Set(imported.flatMap(each=>each.kind===kind?[each.id]:[])).size,kind),hints=[skipped.some(({note})=>note?.startsWith("\
no finding"))&&"A scanner leaves out what its own list ignores. If this scan used the list, scan without it and import again.",imported.length>0&&(written?"Read the new files, then commit them.":"This\
 was a dry run: nothing was written.")];return[`Read ${source} as ${format}.`,...section(written?"Imported:":"Would import:",imported),...section("Already there:",present),...section("Not carried over\
:",skipped),"",`${written?"Added":"Would add"} ${made("exception")} and ${made("dismissal")}; ${present.length} already there, ${skipped.length} not carried over.`,...hints.filter(hint=>hint!==!1)]}var SUGGESTED_DAYS=90;
async function planByAsking(job,given,today){const[{waitingFor},{isReason},{ask,askDay}]=await Promise.all([__loadChunk("./import-V2ADENZG.js"),__loadChunk("./terms-IBFM3NY2.js"),__loadChunk("./prompt\
s-X67TGCZP.js")]),answers={...given},entries=amount=>(0,import_chunk_NJXHEDZT.count)(amount,"entry has","entries have");let plan=await job.plan(answers);if(waitingFor(plan,"reason")>0){const question=`${entries(
waitingFor(plan,"reason"))} no reason. Why is that safe to hide?`;if(answers.reason=await ask(question,typed=>isReason(typed)?void 0:"a reason is needed"),answers.reason===void 0)return;plan=await job.
plan(answers)}if(waitingFor(plan,"date")>0){const question=`${entries(waitingFor(plan,"date"))} no expiry. Review by which day?`;if(answers.reviewBy=await askDay(question,(0,import_chunk_NJXHEDZT.addDays)(
today,SUGGESTED_DAYS)),answers.reviewBy===void 0)return;plan=await job.plan(answers)}return plan}async function run4(file,flags,command){const workspace=(0,import_chunk_CK4YWPQ2.workspaceOf)(command),
{alerts,dryRun,format}=flags;file===void 0==(alerts===void 0)&&(0,import_chunk_NJXHEDZT.refuse)("invalid-option","import takes one list","name a file, or pass --alerts, but not both");const answers={...flags,
reviewBy:flags.reviewBy===void 0?void 0:(0,import_chunk_HTHFMSY3.dayFrom)(flags.reviewBy,"--review-by")},[{readAlertList,readFileList},{Import}]=await Promise.all([__loadChunk("./read-TJSDLBPI.js"),__loadChunk(
"./import-V2ADENZG.js")]),list=file===void 0?await readAlertList(workspace,alerts===!0?void 0:alerts):readFileList(workspace,file,flags),job=await Import.open(workspace,list,flags),plan=await((0,import_chunk_OGOHVGUP.isInteractive)()&&
!dryRun&&format==="text"?planByAsking(job,answers,workspace.today):job.plan(answers));if(!plan)return(0,import_chunk_OGOHVGUP.say)("Nothing was imported.");const imported=await job.carryOut(plan,{dryRun});
if(format==="json")return(0,import_chunk_OGOHVGUP.printJson)({schema:1,...imported});for(const line of importedLines(imported))(0,import_chunk_OGOHVGUP.say)(line)}function addImport(program){program.command(
"import").description("turn another tool's ignore list, or dismissed code scanning alerts, into exceptions and dismissals").argument("[file]","the list, which is recognised by its content and its name").
option("--alerts [owner/name]","read a repository's dismissed code scanning alerts (default: this one's)").option("--reason <text>","for entries that give none").option("--review-by <date>","for entri\
es that have no expiry").addOption(new import_chunk_CK4YWPQ2.Option("--as <ground>","for entries that do not say what kind of decision they are").choices(import_chunk_NJXHEDZT.GROUNDS)).option("--forc\
e","needed to dismiss a critical finding, with a reason of 30 characters or more").option("--dry-run","show what would be imported, and write nothing").addOption(new import_chunk_CK4YWPQ2.Option("--fr\
om <format>","the file's format (default: recognised)").choices(import_chunk_HGW6XHTQ.IMPORT_FORMATS)).option("--folder <dir>","the folder that the list governs, from the top (default: the one that it\
 is in)").option("--tool <name>","the scanner that the entries are about (default: the list's own)").addOption((0,import_chunk_CK4YWPQ2.byOption)()).addOption((0,import_chunk_CK4YWPQ2.sarifOption)()).
addOption((0,import_chunk_CK4YWPQ2.sourceRootOption)()).addOption((0,import_chunk_CK4YWPQ2.formatOption)("text","json")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)("reprieve import .trivyi\
gnore --review-by 2099-04-01 --dry-run",'reprieve import slither.db.json --sarif scan.sarif --reason "Triaged during the audit"',"reprieve import --alerts --sarif scan.sarif")).action(run4)}async function run5(flags,command){
const{applyInit,planInit}=await __loadChunk("./init-3ZXEDSPJ.js"),workspace=(0,import_chunk_CK4YWPQ2.workspaceOf)(command),plan=planInit(workspace,flags),{survey,files,kept,action}=plan,scanners=[survey.
semgrep&&"Semgrep",survey.solidity&&"Slither"].filter(Boolean).join(" and ");(0,import_chunk_OGOHVGUP.say)(`Found ${survey.languages.join(", ")||"no language that init knows"}; the scan uses ${scanners}\
.`);for(const path of kept)(0,import_chunk_OGOHVGUP.say)(`  keep   ${path} (it exists)`);for(const path of files.keys())(0,import_chunk_OGOHVGUP.say)(`  write  ${path}`);if(files.size===0)return(0,import_chunk_OGOHVGUP.say)(
"Nothing to do.");if(!flags.yes){(0,import_chunk_OGOHVGUP.isInteractive)()||(0,import_chunk_NJXHEDZT.refuse)("confirmation-required","nothing was written","pass --yes to write these files");const{agree}=await __loadChunk(
"./prompts-X67TGCZP.js");if(!await agree("Write these files?"))return(0,import_chunk_OGOHVGUP.say)("Nothing was written.")}applyInit(workspace,plan),(0,import_chunk_OGOHVGUP.say)("Done. Next:"),flags.
action===void 0&&(0,import_chunk_OGOHVGUP.say)(`  - The workflows use ${action}, which is a guess. Publish your copy of reprieve there, or edit the \`uses:\` lines.`),(0,import_chunk_OGOHVGUP.say)(`  \
- Merge these files into ${survey.defaultBranch}; slash commands work only from there.`),(0,import_chunk_OGOHVGUP.say)("  - Make the job `reprieve` a required check."),(0,import_chunk_OGOHVGUP.say)(" \
 - If the code has findings already, run `reprieve baseline` on a scan, so that they do not block.")}function addInit(program){program.command("init").description("write the settings and the GitHub wo\
rkflows; never overwrites").option("-y, --yes","do not ask").option("--action <ref>","where your copy of the Action is, as OWNER/REPOSITORY@REF (default: reprieve@v1 under origin's owner)").option("--\
forks","also write the second stage, which comments on pull requests from forks").addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)("reprieve init","reprieve init --yes --forks --action acme/repr\
ieve@v1")).action(run5)}async function pipedReport(ids,flags){const named=ids.length>0||[flags.text,flags.csv,flags.sarif,flags.minSeverity].some(flag=>flag!==void 0);if(flags.text!=="-"&&(named||(0,import_node_fs.fstatSync)(
0).isCharacterDevice()))return flags.text;const hint=setTimeout(()=>(0,import_chunk_OGOHVGUP.say)("Reading a report from stdin. To judge findings, pass --min-severity.",process.stderr),2e3),{readReport}=await __loadChunk(
"./read-report-QXTLHBBH.js"),text=await readReport(process.stdin).finally(()=>clearTimeout(hint));return text===""&&flags.text===void 0?void 0:text}async function run6(ids,flags,command){const workspace=(0,import_chunk_CK4YWPQ2.workspaceOf)(
command),text=await pipedReport(ids,flags),[{judge},{jsonRulings,renderRuling,rulingLabel,usageLine}]=await Promise.all([__loadChunk("./judge-3NNKPMRJ.js"),__loadChunk("./ruling-7NVBZEGM.js")]),{rulings,
usage,warnings,halted}=await judge(workspace,{...flags,ids,text},{announce:notice=>(0,import_chunk_OGOHVGUP.say)(notice,process.stderr),warn:import_chunk_OGOHVGUP.printProblems,ruled({id,ruling},done,total){
total>1&&(0,import_chunk_OGOHVGUP.say)(`[${done}/${total}] ${id} ${rulingLabel(ruling)}`,process.stderr)}}),errors=halted?[halted]:[];if((0,import_chunk_OGOHVGUP.printProblems)(errors),rulings.every(({
ruling})=>(0,import_chunk_OQAB6JZQ.isExamined)(ruling))||(process.exitCode=2),flags.format==="json")return(0,import_chunk_OGOHVGUP.printJson)(jsonRulings(rulings,usage,[...warnings,...errors]));if(rulings.
length===0)return(0,import_chunk_OGOHVGUP.say)(`Nothing to judge${flags.csv?"":": no visible finding is that severe; see --min-severity"}.`);for(const ruled of rulings)(0,import_chunk_OGOHVGUP.print)(
`${renderRuling(ruled,(0,import_chunk_OGOHVGUP.paintFor)())}
`);(0,import_chunk_OGOHVGUP.say)(`${(0,import_chunk_NJXHEDZT.count)(rulings.length,"ruling")}; ${usageLine(usage)}. A ruling is a model's advice, and hides nothing.`)}function upTo(most){return text=>{
if(/^[1-9]\d*$/.test(text)&&Number(text)<=most)return Number(text);throw new import_chunk_CK4YWPQ2.InvalidArgumentError(`Write a whole number from 1 to ${most}.`)}}function severity(text){const parsed=(0,import_chunk_NJXHEDZT.parseSeverity)(
text);if(parsed===void 0)throw new import_chunk_CK4YWPQ2.InvalidArgumentError("Write critical, high, medium, low, info, or a number from 1 to 10.");return parsed}var repeated=(value,earlier=[])=>[...earlier,
value];function addJudge(program){program.command("judge").description("get a model's second opinion on findings; sends code to its provider, and hides nothing").argument("[id...]","ids from `check`; \
with no input named, the visible findings").option("--min-severity <level>","judge the visible findings from this severity up (default: fail-on)",severity).option("--text <text>","judge a written repo\
rt; - or a pipe reads it from stdin").option("--csv <file>","judge the reports in a sheet with the columns Number, Title and Summary").addOption((0,import_chunk_CK4YWPQ2.sarifOption)()).addOption((0,import_chunk_CK4YWPQ2.sourceRootOption)()).
addOption(new import_chunk_CK4YWPQ2.Option("--provider <name>","whose API to call").choices(["anthropic","openai-compatible"])).option("--base-url <url>","the provider's address").option("--model <nam\
e>","the strong model").option("--fast-model <name>","the model for the lighter steps").option("--max-calls <count>",`the budget of calls for this run (default: ${import_chunk_OQAB6JZQ.JUDGE_DEFAULTS.
maxCalls})`,upTo(1e6)).option("--timeout <seconds>",`how long to wait for each try (default: ${import_chunk_OQAB6JZQ.JUDGE_DEFAULTS.timeout})`,upTo(3600)).option("--parallel <count>",`calls in flight \
at once (default: ${import_chunk_OQAB6JZQ.JUDGE_DEFAULTS.parallel})`,upTo(100)).option("--web-search","allow the provider's web search for claims about outside protocols").option("--no-web-search","fo\
rbid it, whatever the settings say").option("--docs <path>","a file, folder or glob that describes the project; may be repeated",repeated).option("--scope <path>","a folder or glob that is in scope; m\
ay be repeated",repeated).option("--fresh","ignore cached rulings").addOption((0,import_chunk_CK4YWPQ2.formatOption)("text","json")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)("reprieve ju\
dge 3f9a1c --provider anthropic","reprieve judge --csv reports.csv --provider openai-compatible --base-url http://localhost:8080/v1 --model my-model")).action(run6)}var REASONS={ended:"revoked or rene\
wed","code-gone":"its file or function is gone, or has another name","not-reported":"a full scan no longer reports it"};async function run7(sarif,flags,command){const{prune}=await __loadChunk("./prune\
-T2DNOKSY.js"),{dismissals,baseline,exceptions,unseen}=await prune((0,import_chunk_CK4YWPQ2.workspaceOf)(command),{...flags,sarif}),records=[...dismissals.map(({dismissal:{id,finding},because})=>({kind:"\
dismissal",id,rule:finding.rule,path:finding.path,because})),...baseline.map(({entry,because})=>({kind:"baseline",id:null,rule:entry.rule,path:entry.path,because}))];if(flags.format==="json")return(0,import_chunk_OGOHVGUP.printJson)(
{schema:1,written:flags.write??!1,records,unusedExceptions:exceptions.map(({id})=>id),unseen});for(const{id,rule,path,because}of records)(0,import_chunk_OGOHVGUP.say)(`${id??"baseline entry"}  ${path??
"(no location)"}  ${rule}: ${REASONS[because]}`);for(const{id,origin}of exceptions)(0,import_chunk_OGOHVGUP.say)(`${id} matched no finding; delete it from ${(0,import_chunk_NJXHEDZT.originOf)(origin)}\
 yourself`);unseen>0&&(0,import_chunk_OGOHVGUP.say)(`Kept ${(0,import_chunk_NJXHEDZT.count)(unseen,"record")} that this scan did not see. If it covered everything, pass --full-scan.`),records.length===
0?(0,import_chunk_OGOHVGUP.say)("Nothing to remove."):(0,import_chunk_OGOHVGUP.say)(flags.write?`Removed ${(0,import_chunk_NJXHEDZT.count)(records.length,"record")}.`:`Would remove ${(0,import_chunk_NJXHEDZT.count)(
records.length,"record")}; pass --write to do it.`)}function addPrune(program){program.command("prune").description("list dismissals and baseline entries that are no longer needed").argument("[sarif..\
.]",import_chunk_CK4YWPQ2.SARIF_ARGUMENT).option("--write","remove them").addOption((0,import_chunk_CK4YWPQ2.fullScanOption)()).addOption((0,import_chunk_CK4YWPQ2.sourceRootOption)()).addOption((0,import_chunk_CK4YWPQ2.formatOption)(
"text","json")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)("reprieve prune scan.sarif","reprieve prune scan.sarif --full-scan --write")).action(run7)}async function run8(ids,flags,command){
const{reopen}=await __loadChunk("./reopen-PULKQC4A.js"),reopened=await reopen((0,import_chunk_CK4YWPQ2.workspaceOf)(command),{...flags,ids});if(flags.format==="json"){const entries=reopened.map(({findingId,
revocation})=>({finding:findingId,revocation:revocation.id,revokes:revocation.revokes}));return(0,import_chunk_OGOHVGUP.printJson)({schema:1,reopened:entries})}for(const{findingId,revocation,stillHiddenBy}of reopened)
(0,import_chunk_OGOHVGUP.say)(`Reopened ${findingId}: ${revocation.id} revokes ${revocation.revokes.join(", ")}.${stillHiddenBy?` It is still hidden by ${(0,import_chunk_NJXHEDZT.nameOf)(stillHiddenBy)}\
.`:""}`)}function addReopen(program){program.command("reopen").description("revoke the dismissals of findings").argument("<id...>","ids of findings, or of dismissals").option("--reason <text>","why").
addOption((0,import_chunk_CK4YWPQ2.byOption)()).addOption((0,import_chunk_CK4YWPQ2.sarifOption)()).addOption((0,import_chunk_CK4YWPQ2.sourceRootOption)()).addOption((0,import_chunk_CK4YWPQ2.formatOption)(
"text","json")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)('reprieve reopen 3f9a1c --reason "The argument now comes from a request"')).action(run8)}async function run9(sarif,flags,command){
const{check:check2}=await __loadChunk("./check-K3TO4MKX.js"),{writeAudit}=await __loadChunk("./write-audit-4LEAPJUS.js"),{releaseOf}=await __loadChunk("./summary-YUAD6JBV.js"),{changesLine}=await __loadChunk(
"./changes-5ZKBIYA5.js"),workspace=(0,import_chunk_CK4YWPQ2.workspaceOf)(command),checked=await check2(workspace,{...flags,sarif,noIgnore:!flags.ignore}),{folder,audit}=await writeAudit(workspace,checked,
flags),{headline,because}=releaseOf(audit);(0,import_chunk_OGOHVGUP.printProblems)(audit.problems),audit.gaps.length>0&&(0,import_chunk_OGOHVGUP.say)("INCOMPLETE: findings may be missing"),(0,import_chunk_OGOHVGUP.say)(
`${(0,import_chunk_NJXHEDZT.tallyLine)((0,import_chunk_NJXHEDZT.tally)(checked.report.outcomes))}; risk score ${audit.riskScore} (${(0,import_chunk_NJXHEDZT.bandOf)(audit.riskScore)})`),audit.since!==
null&&(0,import_chunk_OGOHVGUP.say)(`Since ${audit.since}: ${changesLine(audit)}`),(0,import_chunk_OGOHVGUP.say)(`${headline}: ${because}.`),(0,import_chunk_OGOHVGUP.say)(`Wrote ${(0,import_node_path.relative)(
workspace.cwd,folder)}; open report.html or REPORT.md there.`),audit.gate==="error"&&(process.exitCode=import_chunk_NJXHEDZT.EXIT_CODES.error)}function addReport(program){program.command("report").description(
"write the next audit_N folder: a report for an outside auditor").argument("[sarif...]",import_chunk_CK4YWPQ2.SARIF_ARGUMENT).option("--output-dir <dir>","the folder that holds the audits (default: th\
e top of the repository)").option("--name <name>","what the report calls the repository (default: from its remote, else its folder)").option("--fail-on <level>",`the lowest severity that is reported a\
s blocking: ${import_chunk_NJXHEDZT.THRESHOLD_FORMS} (default: high)`).option("--no-ignore","turn every suppression off").option("--allow-incomplete","exit 0 after a failed scan; the audit is marked I\
NCOMPLETE either way").addOption((0,import_chunk_CK4YWPQ2.fullScanOption)()).addOption((0,import_chunk_CK4YWPQ2.sourceRootOption)()).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)("reprieve re\
port scan.sarif",'reprieve report scan.sarif --full-scan --output-dir audits --name "Vault"')).addHelpText("after","\nFindings do not change the exit code: `reprieve check` is the gate.").action(run9)}
async function run10(flags,command){const{sync}=await __loadChunk("./sync-PQ7ZTN3L.js"),synced=await sync((0,import_chunk_CK4YWPQ2.workspaceOf)(command),flags,process.env),{ledger,evidence,decisions,verdicts,
waiting,problems}=synced;if((0,import_chunk_OGOHVGUP.printProblems)(problems),flags.format==="json"){const copied={decisions:decisions.map(({id})=>id),verdicts:verdicts.length};return(0,import_chunk_OGOHVGUP.printJson)(
{schema:1,written:!flags.dryRun,ledger,evidence,...copied,waiting,problems})}const what=`${(0,import_chunk_NJXHEDZT.count)(decisions.length,"decision")} and ${(0,import_chunk_NJXHEDZT.count)(verdicts.
length,"verdict")}`;if(decisions.length+verdicts.length===0?(0,import_chunk_OGOHVGUP.say)(`Nothing to copy. ${(0,import_chunk_NJXHEDZT.ledgerLine)(synced)}`):(0,import_chunk_OGOHVGUP.say)(`${flags.dryRun?
"Would copy":"Copied"} ${what} into .reprieve/. ${(0,import_chunk_NJXHEDZT.ledgerLine)(synced)}`),waiting.length===0)return;const pulls=(0,import_chunk_NJXHEDZT.some)(waiting.map(pull=>`#${pull}`),10);
(0,import_chunk_OGOHVGUP.say)(evidence==="github"?`Left out, as not merged: ${pulls}.`:`Left out, as git's history does not show them merged: ${pulls}. Set GITHUB_TOKEN to ask GitHub.`)}function addSync(program){
program.command("sync").description("copy the decisions made on merged pull requests into the work tree").option("--dry-run","only say what would be copied").addOption((0,import_chunk_CK4YWPQ2.formatOption)(
"text","json")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)("reprieve sync","reprieve sync --dry-run")).action(run10)}async function run11(flags,command){const{validate}=await __loadChunk("\
./validate-WFDH3CX2.js"),{policy,problems}=await validate((0,import_chunk_CK4YWPQ2.workspaceOf)(command)),errors=problems.filter(import_chunk_NJXHEDZT.isError).length;if((0,import_chunk_OGOHVGUP.printProblems)(
problems),flags.format==="json")(0,import_chunk_OGOHVGUP.printJson)({schema:1,valid:errors===0,files:policy.files,problems});else{const held=[(0,import_chunk_NJXHEDZT.count)(policy.exceptions.length,"\
exception"),(0,import_chunk_NJXHEDZT.count)(policy.decisions.length,"decision"),(0,import_chunk_NJXHEDZT.count)(policy.baseline.length,"baseline entry","baseline entries")];(0,import_chunk_OGOHVGUP.say)(
`${errors===0?"Valid":`Not valid, with ${(0,import_chunk_NJXHEDZT.count)(errors,"error")}`}: ${held.join(", ")} in ${(0,import_chunk_NJXHEDZT.count)(policy.files.length,"policy file")}.`)}errors>0&&(process.
exitCode=2)}function addValidate(program){program.command("validate").description("check the settings, exceptions and decisions without a scan").addOption((0,import_chunk_CK4YWPQ2.formatOption)("text",
"json")).addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)("reprieve validate")).action(run11)}function createProgram(){const program=new import_chunk_CK4YWPQ2.Command("reprieve").description(import_chunk_KCANEF27.package_default.
description).version(import_chunk_KCANEF27.package_default.version).option("--root <dir>","the top of the repository (default: found from the current folder)").option("--today <date>","the day to judg\
e review dates by, as YYYY-MM-DD (default: today in UTC)").configureHelp({showGlobalOptions:!0}).configureOutput({outputError:(text,write)=>write((0,import_chunk_NJXHEDZT.withoutCommands)(text))}).showHelpAfterError(
"(--help shows the usage and examples)").exitOverride().addHelpText("after",(0,import_chunk_CK4YWPQ2.examples)("reprieve check scan.sarif",'reprieve dismiss 3f9a1c --reason "The argument is a constant\
"')).addHelpText("after",`
Exit codes: 0 success or the gate passes; 1 blocking findings; 2 bad input, a refusal or a failed scan.`),commands=[addCheck,addDismiss,addReopen,addExplain,addException,addBaseline,addPrune,addValidate,
addInit,addSync,addFeedback,addImport,addReport,addJudge];for(const add of commands)add(program);return program}var wantsJson=!1;function fail(thrown){if(thrown instanceof import_chunk_CK4YWPQ2.CommanderError){
process.exitCode=thrown.exitCode===0?0:2;return}process.env.REPRIEVE_DEBUG&&console.error(thrown);const problems=(0,import_chunk_NJXHEDZT.problemsOf)(thrown);(0,import_chunk_OGOHVGUP.printProblems)(problems),
wantsJson&&(0,import_chunk_OGOHVGUP.printJson)((0,import_chunk_NJXHEDZT.jsonRefusal)(problems)),process.exitCode=2}var finished=!1;process.on("exit",()=>{finished||(process.exitCode||=2)}),createProgram().
hook("preAction",(_program,command)=>{wantsJson=command.opts().format==="json"}).parseAsync().catch(fail).finally(()=>{finished=!0,(0,import_chunk_OGOHVGUP.clearProgress)()});
