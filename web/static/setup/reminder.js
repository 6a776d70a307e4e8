// The reminder of an unfinished set-up comes and goes without a reload.

import { whenStale } from "../offline.js";
import { renewParts } from "../stale.js";

whenStale(renewParts);
