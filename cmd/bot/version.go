package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is set by a release's build, with -ldflags "-X main.version=v1.0.0".
var version string

// release names this build: as the linker was told, else by its commit.
func release() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}

type versionCall struct{}

func (versionCall) Run(p *process) error {
	_, err := fmt.Fprintf(p.stdout, "dugout %s (%s, %s/%s)\n", release(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
