"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{Notices:()=>Notices,announce:()=>announce,fitting:()=>fitting,publish:()=>publish,react:()=>react,readConversation:()=>readConversation,reply:()=>reply,resolveThreads:()=>resolveThreads,
runUrlOf:()=>runUrlOf,tagged:()=>tagged});module.exports=__toCommonJS(stdin_exports);var import_chunk_AANMLE2I=require("./chunk-AANMLE2I.js"),import_chunk_VTQWIMR6=require("./chunk-VTQWIMR6.js"),import_chunk_X7YA4JPB=require("./chunk-X7YA4JPB.js"),
import_chunk_ELZJF7QN=require("./chunk-ELZJF7QN.js"),import_chunk_4EUP2TOQ=require("./chunk-4EUP2TOQ.js"),import_chunk_42WYVEZQ=require("./chunk-42WYVEZQ.js"),import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js"),
import_chunk_7DQDWJI5=require("./chunk-7DQDWJI5.js"),STATES={pass:"success",fail:"failure",error:"error"};async function setStatus(github,status){await github.rest.repos.createCommitStatus({...github.
repo,sha:status.commit,context:status.name,state:STATES[status.gate],description:(0,import_chunk_DLOA3IJX.shorten)(status.description,140),target_url:status.url})}function tagged(tag,body){const{kind,
...fields}=tag,set=Object.entries(fields).filter(field=>typeof field[1]=="string"),query=new URLSearchParams(set).toString().replaceAll("-","%2D");return`<!-- reprieve:1 ${kind} ${query} -->
${body}`}function untag(text){const match=/^<!-- reprieve:1 (\w+) (\S*) -->\r?\n/.exec(text);if(!match)return;const[line,kind,query]=match,fields=new URLSearchParams(query),field=name=>fields.get(name)??
"",body=text.slice(line.length);if(kind==="summary"||kind==="tracking")return{tag:{kind},body};if(kind==="finding")return{tag:{kind,id:field("id"),tool:field("tool"),state:field("state")},body};if(kind===
"reply")return{tag:{kind,to:field("to"),warned:fields.get("warned")},body}}var LABEL="reprieve";async function keepTrackingIssue(github,issue){const{data}=await github.rest.issues.listForRepo({...github.
repo,labels:LABEL,state:"all",per_page:100}),existing=data.find(each=>!each.pull_request&&untag(each.body??"")?.tag.kind==="tracking"),body=tagged({kind:"tracking"},issue.body),state=issue.due?"open":
"closed";existing?(existing.body!==body||existing.state!==state)&&await github.rest.issues.update({...github.repo,issue_number:existing.number,body,state}):issue.due&&await github.rest.issues.create({
...github.repo,title:issue.title,body,labels:[LABEL],...import_chunk_4EUP2TOQ.ONCE})}var GATES={pass:"\u2705 reprieve: pass",fail:"\u274C reprieve: fail",error:"\u26D4 reprieve: error"},SECTION_LENGTH=9e3,
SECTION_ROWS=50;function fitting(rows){let text="",shown=0;for(const each of rows.slice(0,SECTION_ROWS)){if(text.length+each.length>SECTION_LENGTH)break;text+=each,shown++}return{text:shown<rows.length?
`${text}
\u2026and ${(0,import_chunk_DLOA3IJX.figure)(rows.length-shown)} more.
`:text,shown}}function findingTable(entries,last,detail){const rows=entries.map(entry=>{const{id,severity,rule}=entry.finding;return(0,import_chunk_DLOA3IJX.row)([(0,import_chunk_DLOA3IJX.code)(id),(0,import_chunk_DLOA3IJX.severityLabel)(
severity),(0,import_chunk_DLOA3IJX.code)((0,import_chunk_DLOA3IJX.shorten)(rule,120)),(0,import_chunk_DLOA3IJX.code)((0,import_chunk_DLOA3IJX.shorten)((0,import_chunk_DLOA3IJX.placeOfEntry)(entry),200)),
(0,import_chunk_DLOA3IJX.prose)((0,import_chunk_DLOA3IJX.shorten)(detail(entry),200))])});return(0,import_chunk_DLOA3IJX.tableHead)(["Id","Severity","Rule","Where",last])+fitting(rows).text}function proposalSection(proposals){
const waiting=proposals.filter(({acceptedBy})=>acceptedBy===null),rows=[...waiting,...proposals.filter(({acceptedBy})=>acceptedBy!==null)].map(proposal=>(0,import_chunk_DLOA3IJX.row)([(0,import_chunk_DLOA3IJX.code)(
(0,import_chunk_DLOA3IJX.handleOf)(proposal)),(0,import_chunk_DLOA3IJX.code)((0,import_chunk_DLOA3IJX.shorten)((0,import_chunk_DLOA3IJX.originOf)(proposal.origin),200)),(0,import_chunk_DLOA3IJX.prose)(
(0,import_chunk_DLOA3IJX.shorten)(proposal.what,400)),proposal.acceptedBy===null?"**Proposed**":`Accepted by ${(0,import_chunk_DLOA3IJX.code)((0,import_chunk_DLOA3IJX.shorten)(proposal.acceptedBy,100))}`])),
{text,shown}=fitting(rows),command=`/accept ${waiting.slice(0,shown).map(import_chunk_DLOA3IJX.handleOf).join(" ")}`,advice=waiting.length>0?`
What is proposed hides nothing until a maintainer comments:

${(0,import_chunk_DLOA3IJX.fence)(command)}`:"";return`### What this pull request loosens

${(0,import_chunk_DLOA3IJX.tableHead)(["Id","Where","Change","Status"])}${text}${advice}`}function isWorthSummarising({gate,proposals,entries,problems}){return gate!=="pass"||proposals.length+problems.
length>0||entries.some(entry=>entry.concerned&&entry.state!=="suppressed")}function summaryComment(findings,runUrl){const{gate,reason,problems,proposals,entries,others,head}=findings,visible=entries.filter(
({state,blocking:blocking2})=>state!=="suppressed"&&!blocking2),blocking=entries.filter(entry=>entry.blocking),harmless=visible.filter(({concerned})=>concerned),existing=visible.filter(({concerned})=>!concerned),
hidden=entries.filter(({state,concerned})=>state==="suppressed"&&concerned),what=({lapse,message})=>lapse?`Resurfaced because ${lapse}`:message,why=({nonBlockingBecause})=>nonBlockingBecause?import_chunk_DLOA3IJX.NON_BLOCKING[nonBlockingBecause]:
"";return[`## ${GATES[gate]}

${(0,import_chunk_DLOA3IJX.prose)((0,import_chunk_DLOA3IJX.shorten)(reason,500))}
`,problems.length>0&&`### Problems

${fitting(problems.map(problem=>`- ${(0,import_chunk_DLOA3IJX.prose)((0,import_chunk_DLOA3IJX.shorten)(problem,600))}
`)).text}`,blocking.length>0&&`### What blocks

${findingTable(blocking,"Finding",what)}
Fix these, or comment \`/dismiss <id> <reason>\` for one that is safe as it is.
`,proposals.length>0&&proposalSection(proposals),harmless.length>0&&`### In this change, and not blocking

${findingTable(harmless,"Why not",why)}`,hidden.length>0&&`### Hidden in this change

${findingTable(hidden,"Hidden by",({suppression})=>suppression??"")}`,existing.length>0&&`<details><summary>${(0,import_chunk_DLOA3IJX.count)(existing.length,"pre-existing finding")}</summary>

${findingTable(existing,"Finding",what)}
</details>
`,[`<sub>For ${head.slice(0,12)}. ${(0,import_chunk_DLOA3IJX.ledgerLine)(findings)}`,others.length>0&&`${(0,import_chunk_DLOA3IJX.count)(others.length,"further finding is","further findings are")} onl\
y in the job summary.`,runUrl&&`[Full report](${runUrl}).`,"Comment `/help` for the commands.</sub>\n"].filter(Boolean).join(" ")].filter(Boolean).join(`
`)}function ownerCell(owner){return owner!==null&&/^@[\w-]+(\/[\w-]+)?$/.test(owner)?owner:(0,import_chunk_DLOA3IJX.prose)((0,import_chunk_DLOA3IJX.shorten)(owner??"",100))}function trackingIssue({exceptions,
outcomes,today,secrets}){const rows=[...exceptions.filter(({exception})=>exception.status==="active").map(({exception:{id,name,reviewBy,owner,origin}})=>({reviewBy,owner,what:`${id} ${name}`,where:(0,import_chunk_DLOA3IJX.originOf)(
origin)})),...outcomes.flatMap(({finding,suppression})=>{if(suppression?.kind!=="dismissal"||suppression.reviewBy===null)return[];const{by,reviewBy}=suppression,owner=by&&`${by.source==="github"?"@":""}${by.
name}`;return{reviewBy,owner,what:`Dismissal of ${finding.rule.key} (${finding.id})`,where:(0,import_chunk_DLOA3IJX.placeOf)(finding)}})].filter(({reviewBy})=>reviewBy<=(0,import_chunk_DLOA3IJX.addDays)(
today,import_chunk_DLOA3IJX.DUE_SOON_DAYS)).sort((a,b)=>(0,import_chunk_DLOA3IJX.compareText)(a.reviewBy,b.reviewBy)).map(({reviewBy,owner,what,where})=>(0,import_chunk_DLOA3IJX.row)([reviewBy<today?"\
**Expired**":"Due",reviewBy,(0,import_chunk_DLOA3IJX.prose)((0,import_chunk_DLOA3IJX.shorten)(secrets.mask(what),200)),ownerCell(owner),(0,import_chunk_DLOA3IJX.code)((0,import_chunk_DLOA3IJX.shorten)(
where,200))])),body=`${(0,import_chunk_DLOA3IJX.tableHead)(["State","Review by","What","Owner","Where"])}${fitting(rows).text}
Review each one, then fix the code or renew it with \`reprieve exception renew\` or \`reprieve reconfirm\`. reprieve rewrites this text, and closes the issue when nothing is due.`;return{title:"Suppre\
ssions due for review",body:rows.length>0?body:"Nothing is due for review.",due:rows.length>0}}var Notices=class{#notes=[];#lacking=new Set;#fork;constructor(fork=!1){this.#fork=fork}note(code2,message,help){
this.#notes.push((0,import_chunk_DLOA3IJX.warning)(code2,message,help))}lacks(permission){return this.#lacking.has(permission)}async attempt(what,permission,step){if(!this.lacks(permission))try{return await step()}catch(thrown){
(0,import_chunk_ELZJF7QN.isForbidden)(thrown)?this.#lacking.add(permission):this.note("github-failed",`could not ${what}: ${(0,import_chunk_ELZJF7QN.describeFailure)(thrown)}`,"the next run tries agai\
n");return}}get all(){if(this.#lacking.size===0)return this.#notes;const permissions=[...this.#lacking].map(permission=>`\`${permission}\``).join(" and "),help=this.#fork?"a fork's token is read-only;\
 `reprieve init --forks` adds a second stage that can write":"add that to this job's `permissions`";return[(0,import_chunk_DLOA3IJX.warning)("read-only-token",`the token lacks ${permissions}, so it co\
uld not write to GitHub`,help),...this.#notes]}};async function postComment(github,pull,body){await github.rest.issues.createComment({...github.repo,issue_number:pull,body,...import_chunk_4EUP2TOQ.ONCE})}
async function editComment(github,comment,body){await github.rest.issues.updateComment({...github.repo,comment_id:comment.number,body})}async function reply(github,pull,{thread},body){if(!thread)return postComment(
github,pull,body);const to={pull_number:pull,comment_id:thread.first.number};await github.rest.pulls.createReplyForReviewComment({...github.repo,...to,body,...import_chunk_4EUP2TOQ.ONCE})}async function react(github,to,content){
const parameters={...github.repo,comment_id:to.comment.number,content},{status}=to.thread?await github.rest.reactions.createForPullRequestReviewComment(parameters):await github.rest.reactions.createForIssueComment(
parameters);return status===201}var COMMENT=`id fullDatabaseId url body createdAt lastEditedAt viewerDidAuthor
  author { __typename login } editor { __typename login }`,QUERY=`query Conversation($owner: String!, $repo: String!, $pull: Int!,
    $moreComments: Boolean!, $afterComment: String, $moreThreads: Boolean!, $afterThread: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $pull) {
      state author { __typename login } headRefOid headRefName headRepository { databaseId }
      comments(first: 100, after: $afterComment) @include(if: $moreComments) {
        nodes { ${COMMENT} }
        pageInfo { hasNextPage endCursor }
      }
      reviewThreads(first: 100, after: $afterThread) @include(if: $moreThreads) {
        nodes {
          id isResolved
          opening: comments(first: 1) { nodes { ${COMMENT} } }
          latest: comments(last: 100) { nodes { ${COMMENT} } }
        }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;async function readConversation(github,pull){const comments=[],threads=[];let last;for(;;){const[commentPage,threadPage]=[last?.comments?.pageInfo,last?.reviewThreads?.pageInfo];if(last&&!commentPage?.
hasNextPage&&!threadPage?.hasNextPage)break;last=(await github.graphql(QUERY,{...github.repo,pull,moreComments:!last||commentPage?.hasNextPage===!0,afterComment:commentPage?.endCursor,moreThreads:!last||
threadPage?.hasNextPage===!0,afterThread:threadPage?.endCursor})).repository.pullRequest,comments.push(...(last.comments?.nodes??[]).map(commentOf));for(const{id,isResolved,opening,latest}of last.reviewThreads?.
nodes??[]){const first=opening.nodes[0];if(!first)continue;const replies=latest.nodes.filter(node=>node.id!==first.id).map(commentOf);threads.push({id,resolved:isResolved,first:commentOf(first),replies})}}
return{pull,open:last.state==="OPEN",author:last.author?.login??null,head:last.headRefOid,branch:last.headRefName,headRepositoryId:last.headRepository?.databaseId??null,comments,threads}}function commentOf(node){
const bot=node.author?.__typename==="Bot",own=node.viewerDidAuthor||bot&&node.author?.login==="github-actions"?untag(node.body):void 0;return{id:node.id,number:Number(node.fullDatabaseId),url:node.url,
author:node.author?.login??null,bot,at:new Date(node.createdAt).toISOString(),edited:node.lastEditedAt!==null&&!(own&&node.editor?.login===node.author?.login),body:own?.body??node.body,tag:own?.tag??null}}
var import_parse_diff=(0,import_chunk_7DQDWJI5.__toESM)((0,import_chunk_AANMLE2I.require_parse_diff)(),1),MUTATIONS_A_REQUEST=10;async function postReview(github,review2){const post=comments=>github.rest.
pulls.createReview({...github.repo,pull_number:review2.pull,commit_id:review2.head,event:"COMMENT",body:review2.body(comments.length),comments:comments.map(({path,line,body})=>({path,line,body,side:"R\
IGHT"})),...import_chunk_4EUP2TOQ.ONCE});try{return await post(review2.comments),[]}catch(thrown){if((0,import_chunk_ELZJF7QN.statusOf)(thrown)!==422)throw thrown;const patches=await readPatches(github,
review2),fitting2=review2.comments.filter(({path,line})=>shows(patches.get(path),line));if(fitting2.length===review2.comments.length)throw thrown;return fitting2.length>0&&await post(fitting2),review2.
comments.filter(comment=>!fitting2.includes(comment))}}async function readPatches(github,review2){const patches=new Map,parameters={...github.repo,pull_number:review2.pull,per_page:100};for await(const page of github.
octokit.paginate.iterator(github.rest.pulls.listFiles,parameters)){for(const file of page.data)patches.set(file.filename,file.patch);if(review2.comments.every(({path})=>patches.has(path)))break}return patches}
function shows(patch,line){return((0,import_parse_diff.default)(patch)[0]?.chunks??[]).some(({newStart,newLines})=>line>=newStart&&line<newStart+newLines)}function rewriteThreads(github,edits){return mutateAll(
github,edits.map(({thread,body})=>["updatePullRequestReviewComment",{pullRequestReviewCommentId:thread.first.id,body}]))}function resolveThreads(github,changes){return mutateAll(github,changes.filter(
({thread,resolved})=>thread.resolved!==resolved).map(({thread,resolved})=>[resolved?"resolveReviewThread":"unresolveReviewThread",{threadId:thread.id}]))}async function mutateAll(github,mutations){for(const batch of(0,import_chunk_DLOA3IJX.inBatches)(
mutations,MUTATIONS_A_REQUEST)){const types=batch.map(([name],at)=>`$i${at}: ${name.charAt(0).toUpperCase()}${name.slice(1)}Input!`),calls=batch.map(([name],at)=>`m${at}: ${name}(input: $i${at}) { cli\
entMutationId }`),inputs=Object.fromEntries(batch.map(([,input],at)=>[`i${at}`,input]));await github.graphql(`mutation Threads(${types.join(", ")}) { ${calls.join(`
`)} }`,inputs)}}var MOST_THREAD_EDITS=30,NEEDED="pull-requests: write";function stateOf({state,blocking}){return blocking?`${state}.blocking`:state}function bodyOf(entry,advice){return tagged({kind:"f\
inding",id:entry.finding.id,tool:entry.finding.tool,state:stateOf(entry)},(0,import_chunk_X7YA4JPB.reviewComment)(entry,advice))}function isSettled(state){return state==="fixed"||state==="suppressed"}
function outdated(threads,findings){const entries=new Map(findings.entries.map(entry=>[entry.finding.id,entry])),others=new Set(findings.others);return threads.flatMap(thread=>{const{tag,body}=thread.
first;if(tag?.kind!=="finding")return[];const entry=entries.get(tag.id);if(!entry&&(others.has(tag.id)||!findings.tools.includes(tag.tool)))return[];const state=entry?stateOf(entry):"fixed";if(state===
tag.state)return[];const text=entry?bodyOf(entry):tagged({...tag,state},(0,import_chunk_X7YA4JPB.markedFixed)(body,findings.head)),resolved=isSettled(state)||thread.resolved&&!isSettled(tag.state)&&!state.
startsWith("resurfaced");return[{thread,body:text,resolved}]})}async function review(github,conversation,{findings,maxComments,advise},notices){const discussed=new Set(conversation.threads.flatMap(({first:{
tag}})=>tag?.kind==="finding"?[tag.id]:[])),inDiff=findings.entries.flatMap(entry=>entry.spot?[{entry,...entry.spot}]:[]),fresh=inDiff.slice(0,maxComments).filter(({entry})=>!discussed.has(entry.finding.
id));if(fresh.length===0)return;const advice=await advise?.(fresh.map(({entry})=>entry)),comments=fresh.map(({entry,path,line})=>({path:findings.root+path,line,body:bodyOf(entry,advice?.get(entry.finding.
id))})),body=posted=>(0,import_chunk_X7YA4JPB.reviewText)(posted,inDiff.length-maxComments),left=await postReview(github,{pull:findings.pull,head:findings.head,comments,body});left.length>0&&notices.note(
"no-diff",`GitHub shows no diff for ${(0,import_chunk_DLOA3IJX.count)(left.length,"finding")}; see the summary comment`)}async function publish(github,publication,notices){const{findings,runUrl}=publication,
step=(what,act)=>notices.attempt(`${what} pull request #${findings.pull}`,NEEDED,act),conversation=await step("comment on",()=>readConversation(github,findings.pull));if(!conversation||conversation.head!==
findings.head)return;await step("review",()=>review(github,conversation,publication,notices));const summary=conversation.comments.find(({tag})=>tag?.kind==="summary"),text=summaryComment(findings,runUrl),
body=tagged({kind:"summary"},text);summary&&summary.body.trim()!==text.trim()&&await step("update the summary on",()=>editComment(github,summary,body)),!summary&&isWorthSummarising(findings)&&await step(
"comment on",()=>postComment(github,findings.pull,body));const edits=outdated(conversation.threads,findings).slice(0,MOST_THREAD_EDITS);await step("update the threads of",async()=>{await rewriteThreads(
github,edits),await resolveThreads(github,edits).catch(()=>{})})}function runUrlOf(site,run){return run?`${(0,import_chunk_42WYVEZQ.webUrl)(site)}/actions/runs/${run}`:null}async function announce(site,trigger,{
report,findings},wishes,env){const github=await(0,import_chunk_VTQWIMR6.connect)(site),onPull=trigger.kind==="pull-request",fork=onPull&&trigger.fork,notices=new Notices(fork),url=runUrlOf(site,env.GITHUB_RUN_ID),
advise=async entries=>(await __load("./second-opinion-CMGY7K5Y.js")).judgeForReview(report,entries,wishes.tell,notices);if(findings&&wishes.comments){const publication={findings,maxComments:wishes.maxComments,
runUrl:url};await publish(github,wishes.judge&&!fork?{...publication,advise}:publication,notices)}const{status:name}=wishes,commit=onPull?trigger.head:env.GITHUB_SHA;if(name&&name.toLowerCase()===env.
GITHUB_JOB?.toLowerCase())notices.note("status-name",`no status was set: ${name} is also this job's name, and both would have to pass`,"give the status a name of its own");else if(name&&commit){const description=(0,import_chunk_DLOA3IJX.gateReason)(
report,(0,import_chunk_DLOA3IJX.tally)(report.outcomes));await notices.attempt("set the commit status","statuses: write",()=>setStatus(github,{name,commit,gate:report.gate,description,url}))}return wishes.
trackingIssue&&trigger.kind==="branch"&&trigger.isDefault&&report.gate!=="error"&&report.suppressing&&await notices.attempt("keep the tracking issue","issues: write",()=>keepTrackingIssue(github,trackingIssue(
report))),notices.all}0&&(module.exports={Notices,announce,fitting,publish,react,readConversation,reply,resolveThreads,runUrlOf,tagged});
