// Model-written sample: the start of a game, in a language that replay does not start by itself.
const sanity = [3, 3, 3, 3];
sanity.forEach((tokens, seat) => console.log(`Player ${seat + 1} has ${tokens} tokens`));
