/** Loaded first and by itself, so that the socket opens and signs in while the rest of the page arrives. */
import { client } from "./net/client";

client.connect();
