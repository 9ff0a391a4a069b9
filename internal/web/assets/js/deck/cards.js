const DECK_SIZE = 52;
const NAMES = "two three four five six seven eight nine ten jack queen king ace".split(" ");
const FACES = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");

/** A fairly shuffled deck, as text. */
export function shuffledDeck() {
  const unpicked = FACES.flatMap((face) => [face, face, face, face]);
  const pick = () => unpicked.splice(Math.floor(Math.random() * unpicked.length), 1)[0];
  return Array.from({ length: DECK_SIZE }, pick).join(" ");
}

/** @param {string} name a card as the server names it */
export function faceOf(name) {
  return FACES[NAMES.indexOf(name)] ?? name;
}

/**
 * What a card can score, which is also how many low cards must follow it. It is 0 for a low card.
 * @param {string} name
 */
export function pointsOf(name) {
  return Math.max(0, NAMES.indexOf(name) - NAMES.indexOf("ten"));
}
