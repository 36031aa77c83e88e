export function noOptions(): null {
  return null;
}
