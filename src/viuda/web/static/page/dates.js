// Dates as the reader writes them.

import { language } from "./i18n.js";

const locale = language === "en" ? "en-GB" : language;
const nights = new Intl.DateTimeFormat(locale, { weekday: "short", day: "numeric", month: "short", year: "numeric" });
const days = new Intl.DateTimeFormat(locale, { day: "numeric", month: "numeric", year: "2-digit" });
const moments = new Intl.DateTimeFormat(locale, {
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** @param {string} night Such as 2026-12-24, which is the same day wherever the reader is. */
export const showNight = (night) => nights.format(new Date(`${night}T12:00`));

/** @param {string} night */
export const showDay = (night) => days.format(new Date(`${night}T12:00`));

/** @param {number} at In seconds. */
export const showMoment = (at) => moments.format(at * 1000);
