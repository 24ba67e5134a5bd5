import { MASK } from "../model/secrets.ts";

const SECRET_FILE = new RegExp(
  `(^|/)(${[
    String.raw`\.env([._-][^/]*)?|\.envrc|\.dev\.vars`,
    String.raw`[._](npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|dockercfg|yarnrc\.yml)`,
    "id_(rsa|dsa|ecdsa|ed25519)[^/]*",
    String.raw`\.?(secrets?|credentials?|mnemonic|kubeconfig|service[-_]?account[^/]*)(\.(json|ya?ml|toml|ini|txt|xml|properties))?`,
    String.raw`[^/]*\.(env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|tfvars|tfstate|tfstate\.backup|secret)`,
    String.raw`(\.ssh|\.aws|\.gnupg|\.kube|\.docker|\.?secrets)/.*`,
  ].join("|")})$`,
  "i",
);

const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?:(?!-----END )[\s\S]){0,10000}/g;
/** Only the body goes, so that code which merely names the header can still be read. */
const KEY_BODY = /[A-Za-z0-9+/]{20,}=*|^[A-Za-z0-9+/]+=*$/gm;
const TOKEN =
  /\b(?:(?:AKIA|ASIA)[0-9A-Z]{16}|(?:gh[pousr]_|github_pat_|glpat-|npm_|xox[abprs]-|sk-|[sr]k_live_|AIza)[\w-]{20,})/g;

export function isSecretFile(path: string): boolean {
  return SECRET_FILE.test(path);
}

/** Masks what is a credential by its shape, for files that no secret scanner has covered. Keeps the line count. */
export function maskCredentials(text: string): string {
  return text.replace(PRIVATE_KEY, (key) => key.replace(KEY_BODY, MASK)).replace(TOKEN, MASK);
}
