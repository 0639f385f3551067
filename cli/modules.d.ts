declare module "fs-native-extensions" {
  /** Takes an exclusive lock on the whole file, unless another descriptor has one. */
  export function tryLock(descriptor: number): boolean;
}
