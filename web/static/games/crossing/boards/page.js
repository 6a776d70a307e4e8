// What the boards' pages share.

/** A page's address. Within the set-up wizard, it stays there. */
export function address(page, query) {
  const wizard = new URLSearchParams(location.search).get("wizard");
  return `${page}?${new URLSearchParams({ ...query, ...(wizard && { wizard }) })}`;
}
