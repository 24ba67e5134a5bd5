/** An answer other than success, from REST (`status`) or GraphQL (`type`). */
export class Refused extends Error {
  constructor(status, message, { type = undefined, headers = {} } = {}) {
    super(message);
    this.status = status;
    this.type = type ?? { 403: "FORBIDDEN", 404: "NOT_FOUND", 422: "UNPROCESSABLE" }[status];
    this.headers = headers;
  }
}

export function found(value) {
  if (value === undefined) throw new Refused(404, "Not Found");
  return value;
}

/** `needed` is a workflow permission, such as "contents: write". */
export function demand(permissions, needed) {
  const [scope, level] = needed.split(": ");
  if (permissions[scope] === "write" || permissions[scope] === level) return;
  throw new Refused(403, "Resource not accessible by integration");
}

export function checkBody(body) {
  if (body.length > 65_536) throw new Refused(422, "Validation Failed: Body is too long (maximum is 65536 characters)");
  return body;
}

export const SERVER_ERROR = new Refused(502, "Bad Gateway");
export const FORBIDDEN = new Refused(403, "Resource not accessible by integration");
export const UNPROCESSABLE = new Refused(422, "Validation Failed");
export const SECONDARY_LIMIT = new Refused(403, "You have exceeded a secondary rate limit.", {
  headers: { "retry-after": "2" },
});
