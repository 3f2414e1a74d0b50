package decency

// A root is a whole word, unless a * stands for any letters on that side. A ~ stands for Russian prefixes, a _ parts two
// words, and a root between ^ and $ is the whole text. Accents are dropped, so й is written и, and ё is е.
const (
	latinObscene = `
		*fuck* *fvck* *phuck* fuk fuks fuker* fukin* fck* fcuk* *motherf* shit shits shitt* shith* shitf* shitb* shite *bullshit*
		*dipshit* *bitch* biatch* cunt* *asshol* *arsehol* *asshat* *asswipe* *dumbass* *jackass* fatass* ass asses arse
		*cocksuck* cock cocks cockhead* *dickhead* dicks *bigdick* *mydick* my_dick big_dick dickface* *dildo* penis* vagina* pussy
		pussies clit clits clitoris tits titties boobs anal anus blowjob* handjob* rimjob* cum cumshot* cumming jizz* wank wanker*
		wanking twat twats *whore* slut slutt* sluts porn* hentai milf* masturbat* orgasm* orgy gangbang* bukkake rape rapist*
		raping pedo pedophil* paedophil* bollock* bastard* piss pissing douche*
		*nigger* *nigga* niggu* fag fags *faggot* *fagot* tranny shemale* retard retards retarded kike kikes spic spics chink
		chinks gook gooks wetback* raghead* towelhead* beaner* nazi nazis hitler* sieg_heil kkk white_power
		blyat* blyad* bljat* bliat* cyka pizd* *pizdec* huylo* huyn* huesos* xuy* nahui* nahuylo* huyn* pohui* pidor* pidar* pidr*
		ebat* ebal* eblan* yeban* ebanu* zaebal* mudak* mudil* dolboeb* dolboyob* gandon* zalupa* shluha* shlyuha*`
	latinInnocent = `scunthorpe shiitake* shitake* penistone snigger* niggard* huygens huynh* huyen* cummings pornic ebaltic 
		moby_dick`
	latinOfficial = `admin admins administrat* moderator* ^mod$ ^mods$ ^staff$ ^support$ ^owner$ ^system$ ^official$ *gatehouse*
		tech_support game_master ^tower$ ^the_tower$ mage_tower`

	russianPrefixes = `в въ вз взъ вы до за из изъ на над не недо ни о об объ от отъ отт пере по под подъ при про раз разъ рас с 
		съ у а долбо мозго`
	cyrillicObscene = `
		~хуи* ~хуе* ~хуя* ~хую* хули *хуесос* *хуило* *пизд* *пезд* ~ебат* ~ебал* ~ебан* ~ебаш* ~ебл* ~ебн* ~ебу* ~ебет* ~ебеш*
		~ебис* ~ебит* ~ебен* ~ебок ~ебк* ~ебищ* ~ебыв* ~ебыр* ~ебар* ~ебот* ~еби еб уеб заеб отъеб съеб *долбоеб* *долбаеб* ебт*
		бля *бляд* блят* муда* муде* мудил* мудо* манда манды манду мандавош* сука суки суку сукин* сучка сучки сучар* *залуп*
		~дроч* гандон* гондон* шлюх* шалав* говн* гавн* ~сран* ~срат* ~срал* жоп* *жопа дерьм* елда* минет* сиськ* письк* ~трахат*
		~трахал* трахн* порн* анал анус пенис* вагин* педофил* насильник* мразь мрази ублюд*
		*пидор* *пидар* пидр* пидер* педик педики педерас* педрил* гомик* ниггер* нигер нигга* чурка чурки хач хачи хачик* жид жиды
		жидов* жидяр* хохол хохлы москаль москали кацап* черножоп* черномаз* узкоглаз* даун дауны дебил* гитлер* нацист* зиг_хаиль`
	cyrillicInnocent = `страху* психу* скипидар* аспид* эпидерм* насильно небан* себуан* муданьцзян* суккул* вебин* вебка* сукно 
		деблок*`
	cyrillicOfficial = `админ* модер модеры модератор* ^поддержка$ техподдержк* ^владелец$ ^система$ ^башня$ башня_магов`

	// domains are those under which advertisements usually come.
	domains = `com net org ru su рф io gg me ly cc tv xyz top bet win vip club site online casino shop info biz app link pro ua 
		by kz co to`
)
