// The outlines on a card. Ranks are strokes of our own, so a card looks the same with any fonts.

/** Centre lines in a box of 28 by 40. @type {Record<string, string>} */
export const RANK_STROKES = {
  2: "M2 9C3 3 8 0 14 0S26 4 26 11C26 20 14 27 2 40H27",
  3: "M3 6C5 2 9 0 14 0 21 0 25 4 25 9.5S20 19 12 19C21 19 27 22 27 29S21 40 14 40C8 40 4 38 2 34",
  4: "M21 40V0L0 29H29",
  5: "M25 0H5L3 19C6 16 10 15 14 15 22 15 27 20 27 27.5S21 40 13 40C8 40 4 38 2 35",
  6: "M23 2C21 .5 18 0 16 0 6 0 1 9 1 23 1 34 6 40 14 40S27 35 27 28 22 16 14.5 16 1 21 1 26",
  7: "M1 0H27C18 12 12 25 10 40",
  8: "M14 0a11 9.3 0 1 0 .01 0M14 18.6a13 10.7 0 1 0 .01 0",
  9: "M5 38C7 39.5 10 40 12 40 22 40 27 31 27 17 27 6 22 0 14 0S1 5 1 12 6 24 13.5 24 27 19 27 14",
  T: "M-3 4 2 0V40M23 0C16 0 14 8 14 20S16 40 23 40 32 32 32 20 30 0 23 0",
  J: "M11 0H23V28C23 36 19 40 13 40S3 37 2 31",
  Q: "M14 0C5 0 0 8 0 19.5S5 39 14 39 28 31 28 19.5 23 0 14 0M16 28 29 42",
  K: "M2 0V40M25 0 2 24M11 16 27 40",
  A: "M-1 40 14 0 29 40M4 28H24",
};

/** Filled, in a box of 100 by 100. @type {Record<string, string>} */
export const SUIT_SHAPES = {
  c: "M50 0A21 21 0 0 1 64 37Q56 45 58 47T66 43A21 21 0 1 1 59 69Q55 62 55 68C55 84 60 93 68 100H32C40 93 45 84 45 68Q45 62 41 69A21 21 0 1 1 34 43Q40 49 42 47T36 37A21 21 0 0 1 50 0Z",
  d: "M50 0Q68 28 92 50 68 72 50 100 32 72 8 50 32 28 50 0Z",
  h: "M50 98C41 82 2 58 2 30 2 14 14 4 27 4 38 4 46 11 50 21 54 11 62 4 73 4 86 4 98 14 98 30 98 58 59 82 50 98Z",
  s: "M50 0C40 20 4 38 4 61 4 75 14 83 26 83 34 83 41 79 45 73 44 85 40 93 32 100H68C60 93 56 85 55 73 59 79 66 83 74 83 86 83 96 75 96 61 96 38 60 20 50 0Z",
};

const HEAD = "M55 46V62C55 84 85 84 85 62V46Z";
const ROBE = "M20 140C23 108 42 92 60 86H80Q93 89 100 97V140Z";

/**
 * The court, on the card's 100 by 140 and clear of its index. Each part is a class and an outline,
 * from the back to the front.
 * @type {Record<string, Record<string, string>>}
 */
export const COURT = {
  J: {
    "court-auburn": "M53 44C47 58 47 68 51 75H89C93 68 93 58 87 44Z",
    "court-robe": `${ROBE}M48 45C42 26 84 22 94 40L88 49Q68 42 52 50Z`,
    "court-white": "M63 78 50 92 62 97 70 88 78 97 90 92 77 78ZM76 35C68 22 78 9 95 9 94 22 88 31 76 35Z",
    "court-skin": HEAD,
    "court-gold": "M51 45Q69 37 89 44L88 51Q69 44 52 52ZM28 140C30 120 37 106 46 98L50 102C42 111 37 123 35 140Z",
    "court-eyes": "M63 59v1M77 59v1",
    "court-lines": "M70 61l-2 6h3M64 71Q71 75 76 70M77 33Q83 20 91 13",
  },
  Q: {
    "court-fair": "M54 42C43 56 51 68 44 82 42 92 52 96 60 92H80C88 96 98 92 96 82 89 68 97 56 86 42Z",
    "court-robe": ROBE,
    "court-skin": `M64 76V85L55 89Q70 107 85 89L76 85V76Z${HEAD}`,
    "court-gold":
      "M54 60Q66 55 70 46 74 55 86 60V44H54ZM54 45 48 25Q57 35 61 31T70 19Q75 28 79 31T92 25L86 45Q70 40 54 45ZM28 140C30 120 37 106 46 98L50 102C42 111 37 123 35 140Z",
    "court-white": "M70 12a3.5 3.5 0 1 0 .01 0M48 19a3 3 0 1 0 .01 0M92 19a3 3 0 1 0 .01 0M63 87a2.3 2.3 0 1 0 .01 0M70 90a2.3 2.3 0 1 0 .01 0M77 87a2.3 2.3 0 1 0 .01 0",
    "court-red": "M65 71Q68 69 70 70 72 69 75 71 70 77 65 71M70 30l3 4-3 4-3-4Z",
    "court-eyes": "M63 61v1M77 61v1",
    "court-lines": "M59 60l3 1M81 60l-3 1M69 66h2",
  },
  K: {
    "court-grey": "M53 42C47 54 46 66 50 76H90C94 66 93 54 87 42Z",
    "court-robe": ROBE,
    "court-skin": HEAD,
    "court-white":
      "M58 82C34 90 21 112 18 140H33C35 118 44 102 62 94ZM82 82Q94 85 101 92V108Q92 98 78 94ZM54 60Q56 70 62 68 70 63 78 68 84 70 86 60C91 82 80 93 70 100 60 93 49 82 54 60Z",
    "court-gold": "M52 47 47 20 60 31 70 16 80 31 93 20 88 47ZM68 6h4v3h3v4h-3v5h-4v-5h-3V9h3Z",
    "court-red": "M70 31l4 6-4 6-4-6ZM58 37a2.5 2.5 0 1 0 .01 0M82 37a2.5 2.5 0 1 0 .01 0M66 74Q70 79 74 74Z",
    "court-eyes": "M63 57v1M77 57v1M27 127v2M33 111v2M44 97v2M94 94v2",
    "court-lines": "M59 53l7-1M81 53l-7-1M70 58l-2 6h3M59 75Q67 75 70 70 73 75 81 75",
  },
};

/** A jester, in the 100 by 96 above a wild card's band. Each part is a class and an outline. */
export const JESTER = {
  "jester-ruff": "M34 72 20 86 35 85 38 95 50 87 62 95 65 85 80 86 66 72Z",
  "jester-face": "M32 54V64A18 18 0 0 0 68 64V54Z",
  "jester-smile": "M42 63v1M58 63v1M42 71Q50 78 58 71",
  "jester-cap": "M30 57C29 44 22 36 11 42 12 22 32 20 41 37 40 25 44 16 50 11 56 16 60 25 59 37 68 20 88 22 89 42 78 36 71 44 70 57Q50 51 30 57Z",
  "jester-bells": "M11 40a6 6 0 1 0 .01 0M89 40a6 6 0 1 0 .01 0M50 4a6 6 0 1 0 .01 0",
};

export const STAR = "M0-14 4-5 14-4.3 6.4 2.3 8.7 12 0 6.8-8.7 12-6.4 2.3-14-4.3-4-5Z";
