"use strict";
const __load = async (path) => require(path);
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{applyInit:()=>applyInit,planInit:()=>planInit});module.exports=__toCommonJS(stdin_exports);var import_chunk_STCIZ2A6=require("./chunk-STCIZ2A6.js"),import_chunk_JH2O5YL6=require("./chunk-JH2O5YL6.js"),
import_chunk_GQFL355K=require("./chunk-GQFL355K.js"),import_chunk_DLOA3IJX=require("./chunk-DLOA3IJX.js"),import_chunk_7DQDWJI5=require("./chunk-7DQDWJI5.js"),import_node_path=require("node:path"),LANGUAGES={
Solidity:/\.sol$/,Python:/\.py$/,JavaScript:/\.[cm]?jsx?$/,TypeScript:/\.[cm]?tsx?$/,Go:/\.go$/,Java:/\.java$/,Kotlin:/\.kt$/,Rust:/\.rs$/,Ruby:/\.rb$/,PHP:/\.php$/,"C#":/\.cs$/,"C and C++":/\.(c|cc|cpp)$/,
Swift:/\.swift$/,Scala:/\.scala$/,Terraform:/\.tf$/},SKIPPED=/(^|\/)(node_modules|vendor)\/|\$\{\{|[\r\n]/;function takeInventory(source){const paths=source.paths().filter(path=>!SKIPPED.test(path)),languages=Object.
keys(LANGUAGES).filter(name=>paths.some(path=>LANGUAGES[name]?.test(path))),ask=(...args)=>(0,import_chunk_DLOA3IJX.git)(source.root,args)?.trim()||void 0,branches=ask("for-each-ref","--format=%(refna\
me:short)","refs/heads/main","refs/heads/master");return{languages,semgrep:languages.length!==1||languages[0]!=="Solidity",solidity:languages.includes("Solidity")?solidityIn(source,paths):null,defaultBranch:ask(
"symbolic-ref","--short","refs/remotes/origin/HEAD")?.replace(/^origin\//,"")??branches?.split(`
`)[0]??ask("symbolic-ref","--short","HEAD")??"main",owner:/^([\w-]+)\/[^/]+$/.exec((0,import_chunk_STCIZ2A6.parseOrigin)((0,import_chunk_STCIZ2A6.originAddress)(source.root))?.path??"")?.[1]??null}}function solidityIn(source,paths){
const shallowest=name=>paths.filter(path=>name.test(import_node_path.posix.basename(path))).sort((a,b)=>a.split("/").length-b.split("/").length)[0],foundry=shallowest(/^foundry\.toml$/),project=foundry??
shallowest(/^hardhat\.config\.[cm]?[jt]s$/),contracts=paths.filter(path=>path.endsWith(".sol")),folders=[...new Set((project?[project]:contracts).map(path=>import_node_path.posix.dirname(path)))],has=name=>source.
exists(name)||source.exists(import_node_path.posix.join(folders[0]??".",name)),pragmas=contracts.flatMap(path=>/pragma solidity\D*(0\.\d+\.\d+)/.exec(source.file(path)?.text??"")?.[1]??[]),rank=version=>version.
split(".").reduce((sum,part)=>sum*1e3+Number(part),0);return{build:foundry?"foundry":project?"hardhat":"solc",folders,install:[["pnpm-lock.yaml","corepack enable && pnpm install --frozen-lockfile"],["\
yarn.lock","corepack enable && yarn install --frozen-lockfile"],["package-lock.json","npm ci"]].find(([lock])=>has(lock))?.[1]??"npm install",compiler:pragmas.sort((a,b)=>rank(b)-rank(a))[0]??"latest"}}
var SEMGREP="semgrep==1.189.0",SLITHER="slither-analyzer==0.11.6";function quoted(text){return JSON.stringify(text)}function shellWord(text){return/^[\w.][\w./-]*$/.test(text)?text:`'./${text.replaceAll(
"'","'\\''")}'`}function checkoutStep({solidity}){return`      - uses: actions/checkout@v5
        with:
          persist-credentials: false${solidity?.build==="foundry"?`
          submodules: recursive`:""}`}var SEMGREP_STEP=`
      - name: Semgrep
        run: |
          pipx install ${SEMGREP}
          semgrep scan --config p/default --metrics off --sarif --output "$RUNNER_TEMP/sarif/semgrep.sarif"`;function slitherSteps({solidity}){if(!solidity)return"";const setUp={foundry:`
      - uses: foundry-rs/foundry-toolchain@v1`,hardhat:`
      - run: ${solidity.install}
        working-directory: ${quoted(solidity.folders[0]??".")}`,solc:`
      - run: pipx install solc-select && solc-select use ${solidity.compiler} --always-install`}[solidity.build],scans=solidity.folders.map((folder,at)=>`slither ${shellWord(folder)} --fail-none --sar\
if "$RUNNER_TEMP/sarif/slither-${at+1}.sarif"`);return`${setUp}
      - name: Slither
        run: |
          pipx install ${SLITHER}
          ${scans.join(`
          `)}`}function gateWorkflow(inventory,action){return`name: reprieve

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # a new base branch counts as an edit
  merge_group:
  push:
    branches: [${quoted(inventory.defaultBranch)}]
  schedule:
    - cron: "17 6 * * 1" # so that an expiry is noticed when nobody pushes

permissions: {}

jobs:
  scan:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
${checkoutStep(inventory)}
      - name: Start with no SARIF # Slither does not overwrite old results
        run: rm -rf "$RUNNER_TEMP/sarif" && mkdir "$RUNNER_TEMP/sarif"${inventory.semgrep?SEMGREP_STEP:""}${slitherSteps(inventory)}
      - uses: actions/upload-artifact@v6
        with:
          name: sarif
          path: \${{ runner.temp }}/sarif
          if-no-files-found: error
          overwrite: true

  # Make this job the required check.
  reprieve:
    needs: scan
    if: always() # a skipped job counts as a pass
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - name: Require a finished scan
        if: needs.scan.result != 'success'
        run: |
          echo "::error::The scan job did not succeed, so there is nothing to trust."
          exit 1
${checkoutStep(inventory)}
      - uses: actions/download-artifact@v7
        with:
          name: sarif
          path: \${{ runner.temp }}/sarif
      - id: reprieve
        uses: ${action}
        with:
          sarif: \${{ runner.temp }}/sarif
      - name: Keep the findings for slash commands
        if: always() && steps.reprieve.outputs.findings-artifact
        uses: actions/upload-artifact@v6
        with:
          name: \${{ steps.reprieve.outputs.findings-artifact }}
          path: \${{ steps.reprieve.outputs.findings-file }}
          overwrite: true
`}function answeringJob(action){return`    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      actions: write # to read the findings and re-run the gate
      contents: write # to append to the reprieve/decisions branch
      pull-requests: write
    steps:
      - uses: ${action}
        with:
          sarif: "" # this job reads the gate's findings, and no scan
`}function commandsWorkflow(action){return`name: reprieve commands

# This workflow can write, so never add a step that checks out or runs a pull request's code.
on:
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]

permissions: {}

jobs:
  commands:
    if: >-
      (github.event.issue.pull_request || github.event.pull_request) &&
      github.event.comment.user.type != 'Bot' && (
      ${["reprieve",...import_chunk_JH2O5YL6.SLASH_COMMANDS].map(name=>`contains(github.event.comment.body, '/${name}')`).join(` ||
      `)})
${answeringJob(action)}`}function forksWorkflow(action){return`name: reprieve forks

# A fork's runs cannot write, so this one comments and answers thread replies for them.
# Never add a step that checks out or runs a pull request's code.
on:
  workflow_run:
    workflows: [reprieve, reprieve commands]
    types: [completed]

permissions: {}

jobs:
  forks:
    # A thread reply's run may name this repository even when its pull request is a fork's.
    if: >-
      github.event.workflow_run.conclusion != 'skipped' && (
      github.event.workflow_run.head_repository.full_name != github.repository ||
      github.event.workflow_run.event == 'pull_request_review_comment')
${answeringJob(action)}`}var WORKFLOWS=".github/workflows",NO_OWNER="_OWNER_";function settings({semgrep}){return`version: 1

# The lowest severity that blocks: critical, high, medium, low, info or none.
fail-on: high

# Who may dismiss and accept on a pull request: roles, and users as "@name".
dismissers: [write]

# With false, nobody dismisses or accepts on a pull request that they opened or pushed to.
self-approval: true
${semgrep?`
# Semgrep has a new minor release about every week, so a false positive comes back only when its rule changes.
pin:
  semgrep: rule
`:""}`}function planInit({root,checkout},request){(0,import_chunk_GQFL355K.prefixOf)(root)!==""&&(0,import_chunk_DLOA3IJX.refuse)("invalid-root","GitHub reads workflows only at the top of a repository",
"run init there, and give each reprieve step a `root` input"),request.action!==void 0&&!/^[\w-]+\/[\w./-]+@[\w./-]+$/.test(request.action)&&(0,import_chunk_DLOA3IJX.refuse)("invalid-option",`--action \
is "${request.action}"`,"write it as OWNER/REPOSITORY@REF");const inventory=takeInventory(checkout),action=request.action??`${inventory.owner??NO_OWNER}/reprieve@v1`,wanted=new Map([[import_chunk_DLOA3IJX.SETTINGS_FILE,
settings(inventory)],[`${WORKFLOWS}/reprieve.yml`,gateWorkflow(inventory,action)],[`${WORKFLOWS}/reprieve-commands.yml`,commandsWorkflow(action)]]);request.forks&&wanted.set(`${WORKFLOWS}/reprieve-for\
ks.yml`,forksWorkflow(action));const isTaken=path=>checkout.exists(path),kept=[...wanted.keys()].flatMap(path=>[path,path.replace(/yml$/,"yaml")].find(isTaken)??[]);for(const path of kept)wanted.delete(
path.replace(/yaml$/,"yml"));return{inventory,action,files:wanted,kept}}function applyInit({root},{files}){(0,import_chunk_DLOA3IJX.createFiles)(new Map([...files].map(([path,text])=>[(0,import_chunk_DLOA3IJX.storagePath)(
root,path),text])))||(0,import_chunk_DLOA3IJX.refuse)("already-exists","one of the files has appeared meanwhile, so none was written","run init again")}0&&(module.exports={applyInit,planInit});
