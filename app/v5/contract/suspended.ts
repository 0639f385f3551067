// Apart from the schemas, so that the browser can know it without them.
export const SUSPENDED_STATUS = 433;
