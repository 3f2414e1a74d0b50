package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games/all"
	"gatehouse/locales"
)

// sources returns the product's Go files by their path in the module.
func sources(t *testing.T) map[string]*ast.File {
	t.Helper()
	const root = "../.."
	files := map[string]*ast.File{}
	err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			files[filepath.ToSlash(name)[len(root)+1:]], err = parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatal("no sources:", err)
	}
	return files
}

func TestImportsPointOneWay(t *testing.T) {
	const testOnly = `(internal/testing|bot/bottest)`
	forbidden := map[string]string{
		`^(store|locales)`:               `^gatehouse/(bot|games|cmd|internal/(config|release|testing))`,
		`^games`:                         `^gatehouse/(bot|cmd|internal|store/)`,
		`^games(/(kit|internal)/.*)?$`:   `^gatehouse/games/(all|outvaders|portal|defence|slash)`,
		`^games/portal/internal/dungeon`: `^gatehouse/games/portal`,
		`^games/portal/internal/combat`:  `^gatehouse/games/portal/internal/(rules|route|state)`,
		`^games/\w+/internal/(rules|economy|dungeon|combat)`: `^(gatehouse/(store|locales|games$|` +
			`games/kit/(ui|paint|ledger))|crypto/rand|math/rand)`,
		`^games/portal/internal/route`: `^gatehouse/games/portal/internal/` +
			`(state|display|tournament|raid|squad|holding|market|guild)`,
		`^games/portal/internal/(state|display|tournament)`: `^gatehouse/games/portal/internal/(raid|squad|holding|market|guild)`,
		`^games/portal/internal/(raid|squad|market)`:        `^gatehouse/games/portal/internal/(raid|squad|holding|guild)`,
		`^bot`:                             `^gatehouse/(cmd|games/(all|outvaders|portal|defence|slash))`,
		`^bot(/(inter|tele|disc|web).*)?$`: `^gatehouse/bot/app`,
		`^bot(/(tele|disc|web).*)?$`:       `^gatehouse/(store/|internal/(conf|back|draft)|bot/internal/(engine|step|world|txn|menus))`,
		`^bot(/inter.*)?$`:                 `^gatehouse/(internal/(conf|back|test)|bot/(telegram|discord|web))`,
		`^bot/internal/(\w+|menus/(home|admin|chats))$`: `^gatehouse/store/`,
		`^bot/internal/menus/(home|admin|chats|seasons|sharing|events|tables|community)$`: `^gatehouse/bot` +
			`(/internal/(engine|step|world|txn|hosting))?$`,
		`^internal/(\w+)$`:                    `^gatehouse/(bot|cmd)`,
		`^store`:                              `^gatehouse/internal/backup`,
		`^(cmd|bot/app|internal/(conf|back))`: `^gatehouse/` + testOnly,
	}
	libraries := map[string]string{
		"github.com/go-telegram/": "bot/telegram", "github.com/bwmarrin/": "bot/discord",
		"go.etcd.io/": "store/bolt", "github.com/jackc/": "store/postgres",
	}
	game := regexp.MustCompile(`^(?:gatehouse/)?games/(\w+)`)
	documented := map[string]bool{}
	for name, file := range sources(t) {
		from := path.Dir(name)
		documented[from] = documented[from] || file.Doc != nil
		for _, spec := range file.Imports {
			to, _ := strconv.Unquote(spec.Path.Value)
			wrong := false
			for importer, imported := range forbidden {
				wrong = wrong || regexp.MustCompile(importer).MatchString(from) && regexp.MustCompile(imported).MatchString(to)
			}
			for library, owner := range libraries {
				wrong = wrong || strings.HasPrefix(to, library) && from != owner && !regexp.MustCompile(testOnly).MatchString(from)
			}
			own, other := game.FindStringSubmatch(from), game.FindStringSubmatch(to)
			if own != nil && other != nil && own[1] != "all" && other[1] != "kit" && other[1] != "internal" && other[1] != own[1] {
				wrong = true
			}
			if wrong {
				t.Errorf("%s imports %s", name, to)
			}
		}
	}
	for folder, has := range documented {
		assert.True(t, has, "%s has no package comment", folder)
	}
}

// The tables of docs/architecture.md list the engine's packages, and then the menus, from the top down.
func TestTheEngineAndTheMenusAreLayeredAsTheDocsSay(t *testing.T) {
	doc, err := os.ReadFile("../../docs/architecture.md")
	require.NoError(t, err)
	rows := map[string]int{}
	for i, line := range strings.Split(string(doc), "\n") {
		if cells := strings.Split(line, "|"); len(cells) > 2 {
			for _, name := range regexp.MustCompile("`(.+?)`").FindAllStringSubmatch(cells[1], -1) {
				rows["bot/internal/"+name[1]] = i
			}
		}
	}
	for name, file := range sources(t) {
		from := path.Dir(name)
		if !strings.HasPrefix(from, "bot/internal/") || strings.Count(from, "internal") > 1 {
			continue
		}
		require.Contains(t, rows, from, "docs/architecture.md lacks it")
		for _, spec := range file.Imports {
			to := strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), "gatehouse/")
			if row, listed := rows[to]; listed {
				assert.Greater(t, row, rows[from], "%s imports %s", name, to)
			}
		}
	}
}

func TestTheMenusNameNoGame(t *testing.T) {
	var names []string
	for _, game := range all.Games("") {
		names = append(names, game.Info().Name)
	}
	named, menu := regexp.MustCompile(`(?i)`+strings.Join(names, "|")), regexp.MustCompile(`^bot/internal/menus?/`)
	for name, file := range sources(t) {
		if !menu.MatchString(name) {
			continue
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.SelectorExpr:
				return node.Sel.Name != "Slash" // games.Slash is a chat command, not the game
			case *ast.Ident:
				assert.NotRegexp(t, named, node.Name, name)
			case *ast.BasicLit:
				assert.NotRegexp(t, named, node.Value, name)
			}
			return true
		})
		for _, comment := range file.Comments {
			assert.NotRegexp(t, named, comment.Text(), name)
		}
	}
}

func placeholders(message locales.Message) []string {
	names := map[string]bool{}
	for _, piece := range message {
		names[piece.Arg+piece.Command] = true
	}
	delete(names, "")
	return slices.Sorted(maps.Keys(names))
}

// A message is used if its id is a literal in the code, or starts with a literal that ends in a dot or before its last digits.
// One that can wait in a store counts as used.
func TestEveryMessageIsThereInBothLanguagesAndUsed(t *testing.T) {
	catalog, err := locales.Load()
	require.NoError(t, err)
	english, russian, literals := catalog[locales.English], catalog[locales.Russian], map[string]bool{}
	stored, err := os.ReadFile("../../bot/app/testdata/stored-messages.txt")
	require.NoError(t, err)
	for line := range strings.Lines(string(stored)) {
		literals[strings.Fields(line)[0]] = true
	}
	for name, file := range sources(t) {
		if strings.HasPrefix(name, "internal/") || strings.HasPrefix(name, "bot/bottest/") {
			continue
		}
		for node := range ast.Preorder(file) {
			if literal, is := node.(*ast.BasicLit); is {
				literals[strings.Trim(literal.Value, `"`)] = true
			}
			call, is := node.(*ast.CallExpr)
			if !is || len(call.Args) != 1 {
				continue
			}
			function, _ := call.Fun.(*ast.SelectorExpr)
			id, is := call.Args[0].(*ast.BasicLit)
			if is && function != nil && function.Sel.Name == "T" && english[strings.Trim(id.Value, `"`)] == nil {
				t.Errorf("%s uses %s, which is missing", name, id.Value)
			}
		}
	}
	for id := range russian {
		if english[id] == nil {
			t.Errorf("%s is missing in English", id)
		}
	}
	for id, message := range english {
		if russian[id] == nil || !slices.Equal(placeholders(message), placeholders(russian[id])) {
			t.Errorf("%s has %v in English and %v in Russian", id, placeholders(message), placeholders(russian[id]))
		}
		used := literals[id] || literals[strings.TrimRight(id, "0123456789")]
		for i := strings.LastIndex(id, "."); i > strings.Index(id, "."); i = strings.LastIndex(id[:i], ".") {
			used = used || literals[id[:i+1]]
		}
		if !used {
			t.Errorf("%s is not used", id)
		}
	}
}
