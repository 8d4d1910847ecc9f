/** Loaded first and by itself, so that the socket opens and signs in while the rest of the page arrives. */
import { link } from "./net/link";

link.connect();
