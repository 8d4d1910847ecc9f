/** Line drawings on a 24 by 24 grid. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  more: "M4 12a1 1 0 110 .1zm7 0a1 1 0 110 .1zm7 0a1 1 0 110 .1z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm8 0a2 2 0 104 0 2 2 0 10-4 0",
  person: "M8 8a4 4 0 108 0 4 4 0 10-8 0M4 21c1-8 15-8 16 0",
  smile: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M8.5 14q3.5 4 7 0M9 9.5v.5m6-.5v.5",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  shield: "M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zm-3 9l2 2 4-4",
  unknown: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M9.5 9.5c0-3 5-3 5 0 0 2-2.5 2-2.5 4m0 3v.5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3v12m-4-4l4 4 4-4M5 20h14",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14m8-14v14",
  plus: "M12 5v14M5 12h14",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  calendar: "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4",
  flame: "M12 3c1 5 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2-5l2 2c1-3 0-6 2-9z",
  tv: "M3 5h18v12H3zm5 16h8m-4-4v4",
  trophy: "M7 4h10v6a5 5 0 01-10 0zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  people: "M6 8a3 3 0 106 0 3 3 0 10-6 0M2 20c1-7 13-7 14 0M16 5c4 1 4 5 0 6m3 4c2 1 3 3 3 5",
  bolt: "M13 2L5 14h6l-1 8 9-12h-6z",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  cards: "M10 3h10v15H10zM7 6.5 3 8l4.5 13 7-2.5",
  medal: "M7 15a5 5 0 1010 0 5 5 0 10-10 0M9 11 5 3h5l2 4 2-4h5l-4 8",
  exit: "M10 4H4v16h6m5-12 4 4-4 4m-6-4h10",
  key: "M3 15a4 4 0 108 0 4 4 0 10-8 0m7-3 9-9m-3 3 3 3",
  phone: "M7 3h10v18H7zm4 15h2",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  clock: "M3 12a9 9 0 1018 0 9 9 0 10-18 0m9-5v5l3 2",
  sound: "M4 9h4l5-4v14l-5-4H4zm12 0q2 3 0 6m3-9q4 6 0 12",
  silent: "M4 9h4l5-4v14l-5-4H4zm13 1 4 4m0-4-4 4",
  again: "M4 4v5h5M4.5 9A8 8 0 114 13",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
