format: 1
id: pig
name: Pig
version: 1.0.0
description: A push-your-luck dice game, for the mode in plugin.js.
