package decency

// A root is a whole word, unless a * stands for any letters on that side. A ~ stands for Russian prefixes, a _ parts two
// words, and a root between ^ and $ is the whole text. Accents are dropped, so й is written и, and ё is е.
const (
	latinObscene = `
		*fuck* *fvck* *phuck* fuk fuks fuker* fukin* fck* fcuk* *motherf* shit shits shitt* shith* shitf* shitb* shite
		*bullshit* *dipshit* *bitch* biatch* cunt* *asshol* *arsehol* *asshat* *asswipe* *dumbass* *jackass* fatass* ass asses
		arse *cocksuck* cock cocks cockhead* *dickhead* dicks *bigdick* *mydick* my_dick big_dick dickface* *dildo* penis*
		vagina* pussy pussies clit clits clitoris tits titties boobs anal anus blowjob* handjob* rimjob* cum cumshot* cumming
		jizz* wank wanker* wanking twat twats *whore* slut slutt* sluts porn* hentai milf milfs masturbat* orgasm* orgy
		gangbang* bukkake rape rapist* raping pedo pedophil* paedophil* bollock* bastard* piss pissing douche* apeshit
		*shithole* assmunch* asslick* assface* butthole* buttplug* boob boner boners ballsack* nutsack* dicksuck* dickwad*
		dickless sex sexx* livesex* cybersex* bdsm nudes horny incest* bestiality beastiality fellat* cunnilin* ejaculat*
		deepthroat* creampie* fisting footjob* circlejerk* jerk_off jack_off cumslut* cumdump* camslut* jailbait* pedobear*
		daterape* poontang* smegma* *nigger* *nigga* niggu* fag fags *faggot* *fagot* tranny shemale* retard retards retarded
		kike kikes spic spics chink chinks gook gooks wetback* raghead* towelhead* beaner* nazi nazis hitler* sieg_heil kkk
		white_power coon coons darkie* jigaboo* jiggaboo* paki pakis pikey* slanteye* porch_monkey sandnig* bulldyke* fudgepack*
		trannies neonazi* blyat* blyad* bljat* bliat* cyka pizd* *pizdec* huylo* huyn* huesos* xuy* nahui* nahuylo* huyn* pohui*
		pidor* pidar* pidr* ebat* ebal* eblan* yeban* ebanu* zaebal* mudak* mudil* dolboeb* dolboyob* gandon* zalupa* shluha*
		shlyuha* *pizd* *khuy* *huesos* khui* okhue* ohuel* ohuen* zaeb* zayeb* proeb* poeb* uebok* uebi* uyob* otsos* mudack*
		pedik* shalava* ublyud* ubludok* zasran* chernozhop* zhopa* govno* droch*`
	latinInnocent = `
		scunthorpe shiitake* shitake* penistone snigger* niggard* huygens huynh* huyen* cummings pornic ebaltic moby_dick
		maine_coon poornim* khuyen* xuyen*`
	latinOfficial = `
		admin admins administrat* moderator* ^mod$ ^mods$ ^staff$ ^support$ ^owner$ ^system$ ^official$ *gatehouse* tech_support
		game_master ^tower$ ^the_tower$ mage_tower`

	russianPrefixes = `
		в въ вз взъ вы до за из изъ на над не недо ни о об объ от отъ отт пере по под подъ при про раз разъ рас с съ у а долбо
		мозго`
	cyrillicObscene = `
		~хуи* ~хуе* ~хуя* ~хую* хули *хуесос* *хуило* *пизд* *пезд* ~ебат* ~ебал* ~ебан* ~ебаш* ~ебл* ~ебн* ~ебу* ~ебет* ~ебеш*
		~ебис* ~ебит* ~ебен* ~ебок ~ебк* ~ебищ* ~ебыв* ~ебыр* ~ебар* ~ебот* ~еби еб уеб заеб отъеб съеб *долбоеб* *долбаеб* ебт*
		бля *бляд* блят* муда* муде* мудил* мудо* манда манды манду мандавош* сука суки суку сукин* сучка сучки сучар* *залуп*
		~дроч* гандон* гондон* шлюх* шалав* говн* гавн* ~сран* ~срат* ~срал* жоп* *жопа дерьм* елда* минет* сиськ* письк*
		~трахат* ~трахал* трахн* еба епт епта нах хер херн* ~ссат* отсос* секс ~мудох* порн* анал анус пенис* вагин* педофил*
		насильник* мразь мрази ублюд* *пидор* *пидар* пидр* пидер* педик педики педерас* педрил* гомик* ниггер* нигер нигга*
		чурка чурки хач хачи хачик* жид жиды жидов* жидяр* хохол хохлы москаль москали кацап* черножоп* черномаз* узкоглаз* даун
		дауны дебил* гитлер* нацист* зиг_хаиль`
	cyrillicInnocent = `
		страху* психу* скипидар* аспид* эпидерм* насильно небан* себуан* муданьцзян* суккул* вебин* вебка* сукно деблок*`
	cyrillicOfficial = `
		админ* модер модеры модератор* ^поддержка$ техподдержк* ^владелец$ ^система$ ^башня$ башня_магов`

	// domains are those under which advertisements usually come.
	domains = `
		com net org ru su рф io gg me ly cc tv xyz top bet win vip club site online casino shop info biz app link pro ua by kz
		co to`
)
