// Dependency scanners. Their lines are filler or move with every install; the package and its version are what count.
import { list, object, text } from "../json.ts";
import type { Dialect } from "./dialect.ts";

function packageIn(pattern: RegExp): (message: string) => string | undefined {
  return (message) => pattern.exec(message)?.slice(1).join("@");
}

export const TRIVY: Dialect = {
  fillerColumns: true,
  fillerPrecision: true,
  listsOnlyFiredRules: true,
  dependency: packageIn(/^Package: (.+)\nInstalled Version: (.*)/),
};

export const GRYPE: Dialect = {
  listsOnlyFiredRules: true,
  dependency: packageIn(/ package: (\S+), version (\S+) /),
};

export const OSV_SCANNER: Dialect = {
  listsOnlyFiredRules: true,
  dependency: packageIn(/^Package '([^']+)' is vulnerable/),
};

export const SNYK_OPEN_SOURCE: Dialect = {
  listsOnlyFiredRules: true,
  dependency: (message, location) =>
    text(object(list(location.logicalLocations)[0]).fullyQualifiedName) ??
    /vulnerable (\S+) package/.exec(message)?.[1],
};
