// Package sdk holds the source of the JavaScript library, which the server bundles into /sdk.js and into its own page.
package sdk

import "embed"

// Source has the library's modules under src/.
//
//go:embed src/*.js
var Source embed.FS
