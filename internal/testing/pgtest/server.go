package pgtest

import (
	"fmt"
	"net"
	"net/url"
	"os"
	osexec "os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// A Server is a PostgreSQL of one test's own, on loopback, which it may stop.
type Server struct {
	// URL names its one database.
	URL string

	tb           testing.TB
	control, dir string
	port         int
}

// program finds a server's program, on the path or where Debian puts it. Without it the test is skipped, except in CI.
func program(tb testing.TB, name string) string {
	tb.Helper()
	if path, err := osexec.LookPath(name); err == nil {
		return path
	}
	for _, pattern := range []string{"/usr/lib/postgresql/*/bin/", "/usr/sbin/"} {
		if found, _ := filepath.Glob(pattern + name); len(found) > 0 {
			return found[len(found)-1]
		}
	}
	if os.Getenv("CI") == "" {
		tb.Skip(name + " is not installed")
	}
	tb.Fatal(name + " is not installed")
	return ""
}

// openFolder returns a folder that a server can use under another user.
func openFolder(tb testing.TB) string {
	tb.Helper()
	dir, err := os.MkdirTemp("", "pgtest") //nolint:usetesting // the parent of a test's own folder is closed to others
	require.NoError(tb, err)
	tb.Cleanup(func() { _ = os.RemoveAll(dir) })
	require.NoError(tb, os.Chmod(dir, 0o777))
	return dir
}

func freePort(tb testing.TB) int {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(tb, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// Own starts a server, which ends with the test.
func Own(tb testing.TB) *Server {
	tb.Helper()
	initdb := program(tb, "initdb")
	s := &Server{tb: tb, control: program(tb, "pg_ctl"), dir: openFolder(tb), port: freePort(tb)}
	s.URL = fmt.Sprintf("postgres://gatehouse@127.0.0.1:%d/postgres?sslmode=disable", s.port)
	require.NoError(tb, s.run(initdb, "-U", "gatehouse", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"))
	tb.Cleanup(func() { _ = s.run(s.control, "-m", "immediate", "stop") }) // it may be stopped
	s.Start()
	return s
}

func (s *Server) run(args ...string) error {
	args = append(args, "-D", filepath.Join(s.dir, "data"))
	if os.Getuid() == 0 { // the server refuses to run as root
		args = append([]string{program(s.tb, "runuser"), "-u", "postgres", "--"}, args...)
	}
	cmd := osexec.Command(args[0], args[1:]...)
	cmd.Dir = s.dir
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w\n%s", args, err, output)
	}
	return nil
}

// Start starts the server after Crash.
func (s *Server) Start() {
	s.tb.Helper()
	options := fmt.Sprintf("-p %d -k %s -c listen_addresses=127.0.0.1", s.port, s.dir)
	require.NoError(s.tb, s.run(s.control, "-l", filepath.Join(s.dir, "log"), "-w", "-o", options, "start"))
}

// Crash stops the server at once, with whatever it is doing.
func (s *Server) Crash() {
	s.tb.Helper()
	require.NoError(s.tb, s.run(s.control, "-m", "immediate", "stop"))
}

// Bouncer starts a PgBouncer in a pool mode before a database, and returns the URL that leads through it.
func Bouncer(tb testing.TB, location, mode string) string {
	tb.Helper()
	bouncer := program(tb, "pgbouncer")
	u, err := url.Parse(location)
	require.NoError(tb, err)
	password, _ := u.User.Password()
	file, port := filepath.Join(openFolder(tb), "pgbouncer.ini"), freePort(tb)
	settings := fmt.Sprintf("[databases]\nworld = host=%s port=%s dbname=%s user=%s password='%s'\n"+
		"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %d\nunix_socket_dir =\nauth_type = any\npool_mode = "+
		"%s\ndefault_pool_size = 40\n",
		u.Hostname(), u.Port(), u.Path[1:], u.User.Username(), password, port, mode)
	require.NoError(tb, os.WriteFile(file, []byte(settings), 0o644))
	cmd := osexec.Command(bouncer, file)
	if os.Getuid() == 0 {
		cmd.Args = []string{bouncer, "-u", "postgres", file}
	}
	require.NoError(tb, cmd.Start())
	tb.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	through := fmt.Sprintf("postgres://gatehouse@127.0.0.1:%d/world?sslmode=disable", port)
	answers := func() bool { return exec(through, "SELECT 1") == nil }
	require.Eventually(tb, answers, 20*time.Second, 20*time.Millisecond, "PgBouncer does not start")
	return through
}
