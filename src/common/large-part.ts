/** A large part of a site is all of its pages; or half, and at least three; or a fifth, and at least ten. */
export function isLargePart(pages: number, total: number): boolean {
  return (pages > 0 && pages >= total) || (pages >= 3 && pages * 2 >= total) || (pages >= 10 && pages * 5 >= total);
}
