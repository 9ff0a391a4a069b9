package web

import (
	"io/fs"
	"path"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"digitduel/sdk"
)

// browsers are the oldest that the client supports. start.js and docs/web.md name the same.
var browsers = []esbuild.Engine{
	{Name: esbuild.EngineChrome, Version: "120"},
	{Name: esbuild.EngineFirefox, Version: "133"},
	{Name: esbuild.EngineSafari, Version: "17.4"},
}

// bundled joins a script or a style sheet with all that it imports. The server does this itself, so that
// the source is all that is committed and building needs only Go.
func bundled(entry string) source {
	return func() (string, []byte) {
		options := esbuild.BuildOptions{
			EntryPoints: []string{entry}, Bundle: true, Format: esbuild.FormatESModule, Engines: browsers,
			MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true, Charset: esbuild.CharsetUTF8,
			Plugins: []esbuild.Plugin{{Name: "embedded", Setup: readEmbedded}},
		}
		if path.Base(entry) == "start.js" { // which has to run in the browsers that it turns away
			options.Format, options.Engines, options.Target = esbuild.FormatIIFE, nil, esbuild.ES2017
			options.Supported = map[string]bool{"dynamic-import": true}
		}
		result := esbuild.Build(options)
		if len(result.Errors) > 0 {
			panic("web: " + strings.Join(esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{}), ""))
		}
		return entry, result.OutputFiles[0].Contents
	}
}

// readEmbedded has esbuild read from the binary, and never from the disk.
func readEmbedded(build esbuild.PluginBuild) {
	build.OnResolve(esbuild.OnResolveOptions{Filter: ".*"}, func(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
		return esbuild.OnResolveResult{Path: resolve(args), Namespace: "embedded"}, nil
	})
	build.OnLoad(esbuild.OnLoadOptions{Filter: ".*"}, func(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
		files, name := fs.FS(embedded), args.Path
		if inLibrary, ok := strings.CutPrefix(name, "sdk/"); ok {
			files, name = sdk.Source, "src/"+inLibrary
		}
		content, err := fs.ReadFile(files, name)
		return esbuild.OnLoadResult{Contents: new(string(content)), Loader: esbuild.LoaderDefault}, err
	})
}

func resolve(args esbuild.OnResolveArgs) string {
	switch {
	case args.Kind == esbuild.ResolveEntryPoint:
		return path.Clean(args.Path)
	case strings.HasPrefix(args.Path, "."):
		return path.Join(path.Dir(args.Importer), args.Path)
	case args.Path == "digitduel":
		return "sdk/index.js"
	default:
		return path.Join("assets/vendor", args.Path, "index.js")
	}
}
