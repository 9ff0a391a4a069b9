package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"digitduel/internal/wire"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func (p *page) token() string {
	p.t.Helper()
	return await[string](p, "a token", `() => JSON.parse(localStorage.getItem("digitduel:token"))`)
}

// seeCookie waits until the cookie has a token, or with "" none.
func (p *page) seeCookie(token string) {
	p.t.Helper()
	await[bool](p, "the cookie", `async want => ((await (await fetch("cookie/token", {method: "POST"})).json()).token ?? "") === want`, token)
}

// download clicks a control, and returns the name and the text of the file that it saves.
func (p *page) download(label string) (file struct{ Name, Text string }) {
	p.t.Helper()
	eval[bool](p, `() => {
		const blobs = new Map(), saved = window.saved = {};
		URL.createObjectURL = blob => (blobs.set("blob:" + blobs.size, blob), "blob:" + (blobs.size - 1));
		HTMLAnchorElement.prototype.click = async function () {
			saved.file = {Name: this.download, Text: await blobs.get(this.href).text()};
		};
		return true;
	}`)
	p.click(label)
	return await[struct{ Name, Text string }](p, "a saved file", `() => saved.file`)
}

// status is what the server answers to a token.
func (s *site) status(token string) int {
	s.t.Helper()
	answer, _ := testkit.Caller{URL: s.url, Token: token}.Send(s.t.Context(), "GET /v1/me/tokens", nil)
	return answer.Status
}

func TestSlowADeviceIsAddedAndSignedOut(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	alan := s.newUser("Alan")
	laptop, phone := alan.goTo(s.visitor(), "/me"), s.visit("/#/me")
	laptop.see(".devices", "First device This device")
	laptop.click("Add a device")
	laptop.see("dialog", "can play as you")
	laptop.fill("Name of the device", "<b>Phone</b>")
	laptop.click("Show its key")
	laptop.see(".secret", "dd_")
	key := laptop.text(".secret")
	laptop.seeQRCodeOf(key)
	laptop.click("Hide it")
	if key == alan.token {
		t.Fatal("the new device has no token of its own")
	}

	// A key that was made may never have reached a device.
	laptop.clickIn(".devices", "Sign out")
	laptop.see("dialog[open]", "With neither, your account is lost")
	laptop.click("Not now")

	phone.click("Enter a key")
	phone.fill("Key", " D"+key[1:20]+" "+key[20:]+".")
	phone.click("Use this key")
	phone.see("h1", "Alan")
	phone.see(".devices li:last-child", "<b>Phone</b> This device")
	phone.seeCookie(key)
	if eval[bool](phone, `key => [...navigation.entries().map(e => e.url), ...performance.getEntries().map(e => e.name), document.cookie]
		.some(text => text.includes(key))`, key[3:]) {
		t.Error("the key was in an address, or in a cookie that scripts can read")
	}

	// The phone is told on whatever screen it shows, and again after a reload.
	phone.console.expect("status of 401")
	phone.click("Deck")
	laptop.clickIn(".devices li:last-child", "Sign out")
	laptop.click("Yes, sign out")
	laptop.seeCount(".devices li", 1)
	phone.see("#ending", "This device was signed out")
	phone.seeCookie("")
	phone.reload()
	phone.clickIn("#ending", "Sign in again")
	phone.click("Enter a key")
	phone.fill("Key", key)
	phone.press(kb.Enter)
	phone.see(".field-fault", "That key has been signed out")

	laptop.console.expect("status of 401")
	laptop.clickIn(".devices", "Sign out")
	laptop.see("dialog[open]", "This is your only key")
	laptop.clickIn("dialog[open]", "Yes, sign out")
	laptop.see("#ending", "You have signed out")
	laptop.see("h1", "You have no profile")
	if got := s.status(alan.token); got != http.StatusUnauthorized {
		t.Errorf("the token gets %d", got)
	}
}

func TestWithItsStorageWipedABrowserIsTheSamePlayer(t *testing.T) {
	s := newSite(t)
	alan := s.newUser("Alan")
	p := alan.goTo(s.visitor(), "/")
	p.seeCookie(alan.token)
	wipe := func() {
		p.navigate(blankPath)
		eval[bool](p, `() => !localStorage.clear()`)
		p.navigate("/")
	}
	wipe()
	p.see(".playing-as", "You play as Alan")

	// A page on another port is of the same site, so the browser would send the cookie for it.
	origin := p.origin
	p.console.expect("CORS policy")
	p.console.expect("net::ERR_FAILED")
	p.origin = s.visitor().origin
	p.navigate(blankPath)
	got := eval[string](p, `async url => (await Promise.all(["include", "omit"].map(credentials =>
		fetch(url, {method: "POST", credentials}).then(answer => answer.text(), () => "refused")))).join()`, origin+"/cookie/token")
	if p.origin = origin; strings.TrimSpace(got) != `refused,{"token":null}` {
		t.Errorf("a page of another origin gets %s", got)
	}

	p.console.expect("status of 401")
	alan.request("DELETE /me/tokens/current", "")
	wipe()
	p.see("#ending", "This device was signed out")
	p.click("Easy")
	p.see(".players", "Easy Bot")
	p.seeCount("#ending *", 0)
	p.seeCookie(p.token())
}

func TestSlowAHostIsOfferedARecoveryFileOnceAndComesBackWithIt(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	host := s.createRoom()
	p := host.openRoom("/host")
	p.see("#offer", "you lose your rooms")
	file := p.download("Save a recovery file")
	p.seeCount("#offer *", 0)
	if file.Name != "digit-duel-recovery.txt" || strings.Contains(file.Text, host.token) {
		t.Errorf("the file is %+v", file)
	}
	p.reload()
	p.click("Projector’s screen")
	p.see(".projector", "Year 7")
	p.seeCount("#offer *", 0)

	other := s.visit("/#/me")
	other.console.expect("status of 404")
	other.click("Enter a key")
	other.upload(`{"exported_at":"2026-01-01T00:00:00Z"}`)
	other.see(".field-fault", "neither a key nor a recovery file")
	other.see(".field-fault", file.Name)
	other.upload(file.Text)
	other.see(".devices li:last-child", "Recovered device This device")
	other.navigate("/#/rooms").see("main", "Year 7")

	p.console.expect("status of 401")
	other.click("Profile")
	other.click("Sign out all others")
	other.see("dialog", "recovery files stop working")
	other.click("Yes, sign out")
	other.seeCount(".devices li", 1)
	p.see("#ending", "This device was signed out")
	p.seeNoControl("Host’s view")
}

func TestEverythingIsDownloadedAndErased(t *testing.T) {
	s := newSite(t)
	alan, betty := s.online("")
	betty.play(firstMove)
	betty.request("PUT /me", `{"name":"Betty"}`)
	p := betty.goTo(s.visitor(), "/me")
	var export wire.Export
	if err := json.Unmarshal([]byte(p.download("Download everything").Text), &export); err != nil ||
		export.User.Name != "Betty" || len(export.Matches) != 1 {
		t.Errorf("the download is %+v (%v)", export, err)
	}

	p.console.expect("status of 401")
	p.click("Erase everything")
	p.click("Yes, erase")
	p.see("#ending", "Your account has been erased")
	p.seeCookie("")
	if kept := eval[string](p, `() => Object.keys({...localStorage, ...sessionStorage}).join()`); kept != "digitduel:ending" {
		t.Errorf("the browser keeps %s", kept)
	}
	testkit.Eventually(t, "the name leaves the match", func() bool { return s.current(alan.match).Players[1].Name == "Former player" })
}

func TestSlowAKeyReplacesAProfileWhichCanThenBeDeleted(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	alan := s.newUser("Alan")
	old, other := alan.goTo(s.visitorWithWindow(), "/me"), s.newUser("Betty").goTo(s.visitor(), "/me")
	old.click("Add a device")
	old.seeCount(".secret, .qr", 0)
	old.click("Show its key")
	old.click("Hide it")
	old.seeCount(".secret, .qr", 0)

	// The last release showed the account's first token as its key.
	other.console.expect("status of 404")
	other.click("Enter a key")
	for typed, fault := range map[string]string{alan.token[:20]: "46 characters", "dd_" + strings.Repeat("A", 43): "Nobody has played"} {
		other.fill("Key", typed)
		other.press(kb.Enter)
		other.see(".field-fault", fault)
	}
	other.fill("Key", alan.token)
	other.click("Use this key")
	other.see("dialog[open]", "gives up the profile of Betty")
	other.click("Yes, switch")
	other.see("h1", "Alan")
	other.seeCookie(alan.token)

	other.click("Delete my profile")
	other.click("Yes, delete it")
	other.see("h1", "You have no profile")
	old.console.expect("status of 409")
	old.console.expect("status of 404")
	old.click("Play now")
	old.see("main", "All you need is a name")
}

func TestAGroupsMatchHasNoRematchAndItsMemberNoCookie(t *testing.T) {
	s := newSite(t)
	var created wire.GroupEntry
	if err := (testkit.Caller{URL: s.url}).Call(t.Context(), "POST /v1/groups", `{"name":"App"}`, &created); err != nil {
		t.Fatal(err)
	}
	group := fmt.Sprintf("/groups/%s", created.Group.ID)
	member := &apiPlayer{site: s, token: created.Token}
	member.request("PUT "+group+"/members/u-1", `{"name":"Ada"}`)
	member.request("POST "+group+"/matches", `{"members":["u-1"],"bots":["easy"],"rules":{"race":true}}`)
	member.request("POST "+group+"/members/u-1/tokens", "")

	p := s.createRoom().goTo(s.visitor(), "/")
	p.seeCookie(p.token())
	member.openIn(p.navigate(blankPath)).resign()
	p.see(".ending", "Easy Bot wins")
	p.seeNoControl("Rematch")
	p.seeCookie("")
	p.console.expect("status of 404")
	p.click("Profile")
	p.see(".devices", "Until")
	p.seeNoControl("Add a device", "Save a recovery file", "Erase everything")
}
