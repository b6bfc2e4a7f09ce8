#!/usr/bin/env node
import '../../scripts/check-node.cjs';

// A static import is read before the check runs, and an old Node would stop at its syntax.
import('./program.ts');
