// The reminder of an unfinished set-up comes and goes without a reload.

import { whenStale } from "../lib/offline.js";
import { renewParts } from "../lib/stale.js";

whenStale(renewParts);
