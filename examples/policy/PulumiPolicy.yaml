runtime: nodejs
description: Refuses a Deployment whose image has no pinned version, wherever an OrderedManifest has it from.
