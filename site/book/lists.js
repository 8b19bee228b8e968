export function onList(callback) {}
