package app

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// kitPackages returns the kit's folders as the manual writes them, such as "kit/ui".
func kitPackages() (folders []string) {
	for _, entry := range must(os.ReadDir("../../games/kit")) {
		folders = append(folders, "kit/"+entry.Name())
	}
	return folders
}

// declaredNames returns all that a game's author can name, in each way that the manual may
// write it: "kit/ui", "games.Screen", "Screen", "Screen.Title" and "Title".
func declaredNames() map[string]bool {
	declared, folders := map[string]bool{}, []string{"games", "bot/app", "bot/bottest"}
	add := func(owner, name string) { declared[name], declared[owner+"."+name] = true, true }
	for _, kit := range kitPackages() {
		declared[kit], folders = true, append(folders, "games/"+kit)
	}
	for _, folder := range folders {
		declared[folder] = true
		for _, file := range must(filepath.Glob("../../" + folder + "/*.go")) {
			if !strings.HasSuffix(file, "_test.go") {
				declare(must(parser.ParseFile(token.NewFileSet(), file, nil, 0)), path.Base(folder), add)
			}
		}
	}
	return declared
}

// declare calls add with each name of a file, and the package or type that has it.
func declare(file *ast.File, pkg string, add func(owner, name string)) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			owner := pkg
			if node.Recv != nil {
				owner = firstName(node.Recv.List[0].Type)
			}
			add(owner, node.Name.Name)
			return false
		case *ast.ValueSpec:
			for _, name := range node.Names {
				add(pkg, name.Name)
			}
		case *ast.TypeSpec:
			add(pkg, node.Name.Name)
			for _, member := range members(node.Type) {
				for _, name := range member.Names {
					add(node.Name.Name, name.Name)
				}
			}
		}
		return true
	})
}

func firstName(receiver ast.Expr) string {
	for node := range ast.Preorder(receiver) {
		if name, is := node.(*ast.Ident); is {
			return name.Name
		}
	}
	return ""
}

func members(of ast.Expr) []*ast.Field {
	switch of := of.(type) {
	case *ast.StructType:
		return of.Fields.List
	case *ast.InterfaceType:
		return of.Methods.List
	}
	return nil
}

var (
	fenced = regexp.MustCompile("(?s)```.*?```")
	quoted = regexp.MustCompile("`([^`\n]+)`")
	// goName matches a package's folder, or an exported name with what is called on it, as in games.Do(…).Danger().
	goName = regexp.MustCompile(`^((?:games/)?kit/\w+|bot/\w+)$|^((?:\w+\.)?[A-Z][a-z]\w*)(?:\(…\)\.(\w+))?(?:$|\()`)
)

// namesIn returns the Go names that a page gives outside its listings, which are built instead.
func namesIn(page string) (names []string) {
	for _, code := range quoted.FindAllStringSubmatch(fenced.ReplaceAllString(string(must(os.ReadFile(page))), ""), -1) {
		if found := goName.FindStringSubmatch(code[1]); found != nil && !strings.HasPrefix(code[1], "Test") {
			names = append(names, found[1:]...)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

func TestEveryGoNameThatTheManualGivesExists(t *testing.T) {
	declared := declaredNames()
	for _, page := range append(slices.Collect(maps.Values(guides)), "../../docs/languages.md") {
		names := namesIn(page)
		require.NotEmpty(t, names, page)
		t.Logf("%s gives %d names", page, len(slices.Compact(slices.Sorted(slices.Values(names)))))
		assert.Empty(t, slices.DeleteFunc(names, func(name string) bool { return declared[name] }),
			"%s gives names that are gone", page)
	}
}

func TestTheGuideNamesEveryPackageOfTheKit(t *testing.T) {
	named := namesIn(guides["today"])
	for _, kit := range kitPackages() {
		assert.True(t, slices.Contains(named, kit) || slices.Contains(named,
			"games/"+kit), "%s belongs in the guide, or in internal", kit)
	}
}

func TestTheGuidesModelImportsOnlyWhatAnyGameCan(t *testing.T) {
	const model = "../../games/slash/"
	for _, file := range slices.Concat(must(filepath.Glob(model+"*.go")), must(filepath.Glob(model+"internal/*/*.go"))) {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		for _, imported := range must(parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)).Imports {
			if !strings.HasPrefix(imported.Path.Value, `"gatehouse/games/slash/`) {
				assert.NotContains(t, imported.Path.Value, "/internal", file)
			}
		}
	}
}
