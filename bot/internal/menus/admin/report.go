package admin

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

const (
	sendReport games.Verb                = "send"
	reportName args.Verb[games.PlayerID] = "name"

	reportsADay = 5
	// keptReports is how many of one player's reports stay.
	keptReports = 20
	// A report fits one message, in units: its words, and the screen with the replies that are shown.
	maxWords, maxRest, maxReply, shownReplies = 900, 850, 150, 4
	// keptReplies is how many of the replies to one report stay.
	keptReplies = 20

	reportCount = games.Record[int]("admin/reports")
)

// A report lies among its author's keys, so that it goes with their account.
type report struct {
	Number int
	At     time.Time
	Words  string
	Screen games.Text `cbor:"Screen" json:"-"`
	// About is the player whose name is reported.
	About games.PlayerID `cbor:",omitempty" json:"-"`
	// Reply is the admins' latest, and Earlier holds those before it, the oldest first.
	Reply   string   `cbor:",omitempty"`
	Earlier []string `cbor:",omitempty"`
}

func (r report) replies() []string {
	if r.Reply == "" {
		return nil
	}
	return append(slices.Clip(r.Earlier), r.Reply)
}

func reportsOf(p games.PlayerID) games.Record[[]report] {
	return games.Record[[]report](p.Key("reports"))
}

func authorOf(number int) games.Record[games.PlayerID] {
	return games.Record[games.PlayerID]("report/" + games.Ordered(number))
}

// reportMenu is the players' side: /report.
func reportMenu() menu.Menu {
	info := games.Info{
		Name: menu.ReportMenu, Colour: menu.Colour, Questions: map[games.Verb]games.Text{sendReport: games.T("admin.report.ask")},
		Entries: []games.Entry{{Command: "report", About: games.T("admin.report.about"), Verb: sendReport}},
	}
	privileges := menu.Privileges{Unremembered: true}
	return menu.Menu{Info: info, Handle: takeReport, View: viewReport, Export: exportReports, Privileges: privileges}
}

func takeReport(w menu.World, c games.Command) (games.Outcome, error) {
	own := reportsOf(w.Player()).Value(w)
	made := report{At: w.Now(), Words: c.Text}
	if c.Verb == reportName.Verb() {
		made.About = args.Decode[games.PlayerID](c.Args)
		made.Words = w.Wording(w.Player())(games.T("staff.report.name").With("name", games.Who(made.About)))
	} else {
		made.Screen = w.LastScreen()
	}
	switch {
	case c.Verb != sendReport && w.Joined(made.About).IsZero():
		return games.Outcome{}, games.ErrOutdated
	case made.Words == "":
		return games.Outcome{}, games.Refuse(games.T("bot.question.words"))
	case len(w.Admins()) == 0:
		return games.Outcome{}, games.RefuseAt(games.Home(), games.T("admin.report.nobody"))
	case len(own) >= reportsADay && w.Now().Sub(own[len(own)-reportsADay].At) < 24*time.Hour:
		return games.Outcome{}, games.RefuseAt(games.Home(), games.T("admin.report.limit").N("most", reportsADay))
	}
	number := reportCount.Value(w) + 1
	made.Number = number
	reportCount.Put(w, number)
	authorOf(number).Put(w, w.Player())
	own = append(own, made)
	reportsOf(w.Player()).Put(w, own[max(0, len(own)-keptReports):])
	for _, admin := range staff(w) {
		if w.RoleOf(admin) != people.Host {
			w.SendTo(admin, games.Place{Game: menu.AdminMenu, Name: "reports", Args: games.Args{number}})
		}
	}
	return games.Show("sent"), nil
}

func viewReport(r menu.World, at games.Place) (s games.Screen, _ error) {
	if at.Name == "sent" {
		s.Say(games.T("admin.report.sent"))
	} else if p := args.Decode[games.PlayerID](at.Args); at.Name == string(menu.NamePlace) {
		s.Say(games.T("staff.report.sure").With("name", games.Who(p)))
		s.Row(reportName.Do(games.T("profile.button.report"), p).Primary(), ui.Back(menu.PlaceOf(p)))
	} else {
		s.Say(games.T("admin.report.title"))
		write := games.Ask(games.T("admin.report.write"), sendReport).Primary()
		s.Row(write.OffIf(len(r.Admins()) == 0, games.T("admin.report.nobody")))
	}
	s.Row(ui.Menu())
	return s, nil
}

func exportReports(r menu.World) any {
	type worded struct {
		report
		Screen string
	}
	var all []worded
	word := r.Wording(r.Player())
	for _, sent := range reportsOf(r.Player()).Value(r) {
		all = append(all, worded{sent, word(sent.Screen)})
	}
	return all
}

func reportActions() []action {
	return []action{{verb: "reply", moderates: true, question: games.T("admin.ask.reply"), run: reply, button: numbered}}
}

// findReport returns a report's author, all their reports and its place among them, or -1.
func findReport(r menu.World, number int) (author games.PlayerID, theirs []report, i int) {
	author = authorOf(number).Value(r)
	theirs = reportsOf(author).Value(r)
	return author, theirs, slices.IndexFunc(theirs, func(r report) bool { return r.Number == number })
}

func reply(o order) (result, error) {
	word, answer := cutWord(o.words)
	number, _ := strconv.Atoi(strings.TrimPrefix(typed.Plain(word), "#")) // no report has the number 0
	author, theirs, i := findReport(o, number)
	if i < 0 || answer == "" {
		return result{}, games.Refuse(games.T("admin.report.unknown"))
	}
	before := theirs[i].replies()
	theirs[i].Reply, theirs[i].Earlier = answer, before[max(0, len(before)-keptReplies+1):]
	reportsOf(author).Put(o, theirs)
	o.Notify(author, games.Notice{
		Text:  games.T("admin.report.answer").With("words", games.Typed(answer)),
		Label: games.T("admin.report.write"), Place: games.Place{Game: menu.ReportMenu},
	})
	done := games.T("admin.report.replied").N("number", number).With("name", named(author))
	return result{done: games.Join(" ", done, games.Sym("↩️"), games.Typed(answer)), show: games.At("reports", number)}, nil
}

// reportScreen shows one report, or the newest for 0.
func reportScreen(d menu.World, number int) (s games.Screen) {
	count := reportCount.Value(d)
	if number <= 0 || number > count {
		number = count
	}
	author, theirs, i := findReport(d, number)
	switch {
	case count == 0:
		s.Say(games.T("admin.report.none"))
	case i < 0:
		s.Say(games.T("admin.report.gone").N("number", number))
	default:
		r := theirs[i]
		head := games.T("admin.report.head").N("number", number).With("name", named(author)).With("at", games.Moment(r.At))
		s.Say(head, games.Clip(games.Typed(r.Words), maxWords))
		replies := r.replies()
		if more := len(replies) - shownReplies; more > 0 {
			s.Say(games.T("admin.report.earlier").N("count", more))
			replies = replies[more:]
		}
		for _, words := range replies {
			s.Say(games.Join(" ", games.Sym("↩️"), games.Clip(games.Typed(words), maxReply)))
		}
		if r.About == games.Nobody {
			s.Say(games.Gap(), games.T("admin.report.screen"), games.Clip(r.Screen, maxRest-len(replies)*maxReply))
		} else {
			s.Row(games.Go(games.Join(" ", games.Sym("🚩"), games.Who(r.About)), cardOf(r.About)))
		}
		card := games.Go(games.Join(" ", games.Sym("👤"), games.Who(author)), games.At("player", int(author)))
		s.Row(games.Ask(games.T("admin.button.reply"), "reply", number).Primary(), card)
	}
	var turners []games.Button
	if number > 1 {
		turners = append(turners, games.Go(games.Join(" ", games.Sym("◀️"), games.Num(number-1)), games.At("reports", number-1)))
	}
	if number < count {
		turners = append(turners, games.Go(games.Join(" ", games.Num(number+1), games.Sym("▶️")), games.At("reports", number+1)))
	}
	s.Row(turners...)
	return s
}
