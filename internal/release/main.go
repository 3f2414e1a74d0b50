// Release builds an archive for each system into dist, with their checksums. Run it from the module's root:
//
//	go run ./internal/release v1.0.0 [linux/amd64...]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const output = "dist"

var (
	versionForm = regexp.MustCompile(`^v[\w.-]+$`)
	allTargets  = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}
	companions  = []string{
		"README.md", "README.ru.md", "CHANGELOG.md", "CONTRIBUTING.md", "config.example.yaml", "deploy/gatehouse.service",
	}
)

func main() {
	if len(os.Args) < 2 || !versionForm.MatchString(os.Args[1]) {
		fmt.Fprintln(os.Stderr, "release: give the version, such as v1.0.0")
		os.Exit(1)
	}
	targets := os.Args[2:]
	if len(targets) == 0 {
		targets = allTargets
	}
	if err := release(os.Args[1], targets); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(version string, targets []string) error {
	if err := os.MkdirAll(output, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		system, arch, _ := strings.Cut(target, "/")
		name, archive, err := build(version, system, arch)
		if err == nil {
			err = os.WriteFile(filepath.Join(output, name), archive, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		fmt.Println(filepath.Join(output, name))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(output, "SHA256SUMS"), sums, 0o644)
}

// build returns one system's archive, which holds one folder.
func build(version, system, arch string) (name string, archive []byte, err error) {
	work, err := os.MkdirTemp("", "release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(work)
	name = fmt.Sprintf("gatehouse-%s-%s-%s", version, system, arch)
	folder := filepath.Join(work, name)
	for _, path := range []string{"docs", "locales/en", "locales/ru"} { // translators start from the locales
		if err := os.CopyFS(filepath.Join(folder, path), os.DirFS(path)); err != nil {
			return "", nil, err
		}
	}
	for _, path := range companions {
		data, err := os.ReadFile(path)
		target := filepath.Join(folder, path)
		if err := errors.Join(err, os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target, data, 0o644)); err != nil {
			return "", nil, err
		}
	}
	flags := "-s -w -X gatehouse/bot/app.release=" + version
	compile := exec.Command("go", "build", "-trimpath", "-ldflags", flags, "-o", folder, "./cmd/gatehouse")
	compile.Env, compile.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := compile.Run(); err != nil {
		return "", nil, err
	}
	var file bytes.Buffer
	if system == "windows" {
		zipped := zip.NewWriter(&file)
		err = errors.Join(zipped.AddFS(os.DirFS(work)), zipped.Close())
		return name + ".zip", file.Bytes(), err
	}
	packed := gzip.NewWriter(&file)
	tarred := tar.NewWriter(packed)
	err = errors.Join(tarred.AddFS(os.DirFS(work)), tarred.Close(), packed.Close())
	return name + ".tar.gz", file.Bytes(), err
}
