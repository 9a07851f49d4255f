export default function(){for(var P0,U0=new Uint8Array(123),T0=25;T0>=0;--T0)U0[48+T0]=52+T0,U0[65+T0]=T0,U0[97+T0]=26+T0;U0[43]=62,U0[47]=63;function k2(h0,n0,g){
for(var w0,i,C=0,t0=n0,m0=g.length,l2=n0+(m0*3>>2)-(g[m0-2]=="=")-(g[m0-1]=="=");C<m0;C+=4)w0=U0[g.charCodeAt(C+1)],i=U0[g.charCodeAt(C+2)],h0[t0++]=U0[g.charCodeAt(
C)]<<2|w0>>4,t0<l2&&(h0[t0++]=w0<<4|i>>2),t0<l2&&(h0[t0++]=i<<6|U0[g.charCodeAt(C+3)]);return h0}function W2(h0){k2(P0,1024,"Y2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCB\
vbiBhIGBOb25lYCB2YWx1ZRZzbGljZSBpbmRleCBzdGFydHMgYXQgwA0gYnV0IGVuZHMgYXQgwAAgaW5kZXggb3V0IG9mIGJvdW5kczogdGhlIGxlbiBpcyDAEiBidXQgdGhlIGluZGV4IGlzIMAAEnJhbmdlIHN\
0YXJ0IGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAEHJhbmdlIGVuZCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAADxyZWRhY3RlZD4AYXR0ZW1\
wdCB0byBkaXZpZGUgYnkgemVyb2F0dGVtcHQgdG8gY2FsY3VsYXRlIHRoZSByZW1haW5kZXIgd2l0aCBhIGRpdmlzb3Igb2YgemVybwD6BAAACg=="),k2(P0,1384,"ZGVzdCBpcyBvdXQgb2YgYm91bmRz"),k2(
P0,1924,"AQAAAAIAAAAD"),k2(P0,1952,"AQ=="),k2(P0,1964,"iQAAAAAAAACLAACAAAAAAICAAIABAAAAiwAAAAEAAAAAgAAAAQAAAIiAAIABAAAAggAAgAAAAAALAAAAAAAAAAoAAAABAAAAgoAAAAAAA\
AADgAAAAQAAAIuAAAABAAAACwAAgAEAAACKAACAAQAAAIEAAIAAAAAAgQAAgAAAAAAIAACAAAAAAIMAAAAAAAAAA4AAgAEAAACIgACAAAAAAIgAAIABAAAAAIAAAAAAAACCgACAmC+KQpFEN3HP+8C1pdu16VvCV\
jnxEfFZpII/ktVeHKuYqgfYAVuDEr6FMSTDfQxVdF2+cv6x3oCnBtybdPGbwcFpm+SGR77vxp3BD8yhDCRvLOktqoR0StypsFzaiPl2UlE+mG3GMajIJwOwx39Zv/ML4MZHkafVUWPKBmcpKRSFCrcnOCEbLvxtL\
E0TDThTVHMKZbsKanYuycKBhSxykqHov6JLZhqocItLwqNRbMcZ6JLRJAaZ1oU1DvRwoGoQFsGkGQhsNx5Md0gntbywNLMMHDlKqthOT8qcW/NvLmjugo90b2OleBR4yIQIAseM+v++kOtsUKT3o/m+8nhxxiKuK\
NeYL4pCzWXvI5FEN3EvO03sz/vAtbzbiYGl27XpOLVI81vCVjkZ0AW28RHxWZtPGa+kgj+SGIFt2tVeHKtCAgOjmKoH2L5vcEUBW4MSjLLkTr6FMSTitP/Vw30MVW+Je/J0Xb5ysZYWO/6x3oA1Esclpwbcm5Qma\
c908ZvB0krxnsFpm+TjJU84hke+77XVjIvGncEPZZysd8yhDCR1AitZbyzpLYPkpm6qhHRK1PtBvdypsFy1UxGD2oj5dqvfZu5SUT6YEDK0LW3GMag/IfuYyCcDsOQO777Hf1m/wo+oPfML4MYlpwqTR5Gn1W+CA\
+BRY8oGcG4OCmcpKRT8L9JGhQq3JybJJlw4IRsu7SrEWvxtLE3fs5WdEw04U95jr4tUcwplqLJ3PLsKanbmru1HLsnCgTs1ghSFLHKSZAPxTKHov6IBMEK8S2YaqJGX+NBwi0vCML5UBqNRbMcYUu/WGeiS0RCpZ\
VUkBpnWKiBxV4U1DvS40bsycKBqEMjQ0rgWwaQZU6tBUQhsNx6Z647fTHdIJ6hIm+G1vLA0Y1rJxbMMHDnLikHjSqrYTnPjY3dPypxbo7iy1vNvLmj8su9d7oKPdGAvF0NvY6V4cqvwoRR4yITsOWQaCALHjCgeY\
yP6/76Q6b2C3utsUKQVecay96P5vitTcuPyeHHGnGEm6s4+J8oHwsAhx7iG0R7r4M3WfdrqeNFu7n9PffW6bxdyqmfwBqaYyKLFfWMKrg35vgSYPxEbRxwTNQtxG4R9BCP1d9sokyTHQHuryjK8vskVCr6ePEwNE\
JzEZx1DtkI+y77UxUwqfmX8nCl/Wez61jqrb8tfF1hHSowZRGwGCw0JEgcDFQkTCAQGCw8NDAcDFQkeDQQGCw4TEwYEEAoiCgQ="),k2(P0,3088,"AQAAAAEAAAABAAAAAQAAAG1pZCA+IGxlbgIKARABFAEUAh\
QEKAIoBCgIPAM8BjwMAAEgAANAAQsgAQxAAAEYAgwgAgwYCQcMDgMWBiEJBw4RAxYIIQgIDhYEEQkjgYEAAAAAALAWAAAQAAAAAgAAAAMAAAAEAAAABQAAAAYAAAAHAAAAAAAAANieBcFdnbvLB9V8NiopmmIX3X\
AwWgFZkTlZDvfY7C8VMQvA/2cmM2cRFVhoh0q0jqeP+WQNLgzbpE/6vh1ItUeiTVQZyDc9jNbU3IlmmeFzgpz/Mq63+h3Pny9YFNWdZ6hN1HtpK20PQonEBHNv43fINh1qqIWdP6GS1pGt5hIRLPcr/JQhMSLCZE\
zIo19Vn1GxU29ruJMjvepAWRl3OJbj/46o4j4olpI5hlMlHl6+qriFLPyZASuiLMWB3C23DgjJvPNn5glqO6fKhIWuZ7sr+JT+cvNuPPE2HV869U+l0YLmrX9SDlEfbD4rjGgFm2u9Qfur2YMfeSF+ExnN4Ftn5g\
lqha5nu3Lzbjw69U+lf1IOUYxoBZur2YMfGc3gW9ieBcEH1Xw2F91wMDlZDvcxC8D/ERVYaKeP+WSkT/q+AAAAACBEAAAQAAAACAAAAAkAAAAKAAAACwAAAAwAAAANAAAAAAAAADBEAAAQAAAADgAAAA8AAAAQAA\
AAEQAAABIAAAABAAAAgIAAAICAAACAgAAAgIAAAIKCAACCggAAgoIAAIKCAACDgwAAg4MAAIODAACDgwAAAgAAAAIAAAACAAAAAg==")}function V(h0,n0,g){if(h0=h0>>>0,g=g>>>0,h0+g>P0.length)
throw"trap: invalid memory.fill";P0.fill(n0,h0,h0+g)}function j(h0,n0,g){P0.copyWithin(h0,n0,n0+g)}function o(){throw new Error("abort")}function V2(h0){var n0=new ArrayBuffer(
458752),g=new Int8Array(n0),w0=new Int16Array(n0),i=new Int32Array(n0),C=new Uint8Array(n0),t0=new Uint16Array(n0),m0=new Uint32Array(n0),l2=new Float32Array(n0),
l4=new Float64Array(n0),H=Math.imul,h4=Math.fround,w4=Math.abs,h2=Math.clz32,v4=Math.min,s4=Math.max,g4=Math.floor,I4=Math.ceil,C4=Math.trunc,M4=Math.sqrt,c=407040,
G2=0;function U2(e,f){e=e|0,f=f|0;var r=0,b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,s=0,I=0,M=0,E=0,m=0,B=0,G=0,y=0,d=0,Q=0,Y=0,p=0,Z=0,L=0,x=0,D=0,F=0,P=0,R=0,
W=0;r=c-30112|0,c=r;i:{e:{f:{a:{b:{o:{r:{l:{w:{g:{I:{v:{C:{B:{G:{M:{y:{d:{E:{Q:{n:{A:{k:{c:{Y:{p:{W:{Z:{u:{if(e>>>0<4097){if(f>>>0<131073){A=2;H:{L:{x:{V:{h:{m:
switch(b=C[3680],b|0){case 0:case 1:break m;case 2:case 3:break h;case 4:break u;default:break v}if(A=r+32|0,y2(A,b,e),!i[(r>>2)+8])break Z;if(s=i[(r>>2)+13],!s)
break H;for(k=i[(r>>2)+9],n=i[(r>>2)+10],l=i[(r>>2)+11],b=i[(r>>2)+12],a=i[(r>>2)+14],V(r+288|0,0,17136),i[(r>>2)+4356]=k,i[(r>>2)+4357]=n,i[(r>>2)+4358]=l,i[(r>>
2)+4359]=b,i[(r>>2)+4360]=s,i[(r>>2)+4361]=a,i[(r>>2)+4362]=l,i[(r>>2)+4363]=16,k=(l<<1)+3|0,i[(r>>2)+4364]=k,V(A,0,256),i[(r>>2)+5883]=0,i[(r>>2)+5884]=0,i[(r>>
2)+5881]=0,i[(r>>2)+5882]=0,i[(r>>2)+5880]=1,j(r+24032|0,4032,64),I=(b>>>0)/(s>>>0)|0,w=H(l,I+k|0),M=H(k,l),B=H(l,I),n=I&63,d=-1<<I^-1,v=(s|0)==1?4:(b>>>3|0)+((b&
7)!=0)|0,h=f-v|0,G=l+4|0,m=e-G|0,y=l+69572|0,Q=v+73664|0,A=0;;){if(f>>>0<v>>>0)break g;if(u=0,k=0,b=0,v)for(;b=b<<8|k>>>24,k=C[u+73664|0]|k<<8,u=u+1|0,(v|0)!=(u|
0););if(u=l+H(A,w)|0,u>>>0>h>>>0)break L;if(a=h-u|0,a>>>0<w>>>0)break i;if(w>>>0<M>>>0)break g;if(e>>>0<G>>>0)break x;if(l>>>0>m>>>0)break V;if(i[(r>>2)+5880]=y,
i[(r>>2)+5881]=l,a=b,Y=k,E=H(A,I)&63,k=E&31,(E&63)>>>0>=32?(b=0,E=a>>>k|0):(b=a>>>k|0,E=((1<<k)-1&a)<<32-k|Y>>>k),k=b,Y=E,a=n&31,(n&63)>>>0>=32?(b=0,k=k>>>a|0):
(b=k>>>a|0,k=((1<<a)-1&k)<<32-a|Y>>>a),i[(r>>2)+5882]=k,i[(r>>2)+5883]=b,i[(r>>2)+5884]=A,b=u+Q|0,i[(r>>2)+4456]=b,i[(r>>2)+4457]=M,i[(r>>2)+4458]=b+M,i[(r>>2)+
4459]=B,i[(r>>2)+4460]=E&d,i[(r>>2)+4461]=0,w2(r+32|0,3544,r+23520|0,r+17824|0,r+24032|0),A=A+1|0,(s|0)==(A|0))break}break B}for(d2(r+32|0,b,e,f),m=i[(r>>2)+8],
A=i[(r>>2)+9],n=i[(r>>2)+10],a=i[(r>>2)+11],v=i[(r>>2)+12],i[(r>>2)+7435]=0,i[(r>>2)+7436]=0,i[(r>>2)+7433]=0,i[(r>>2)+7434]=0,i[(r>>2)+7432]=1,i[(r>>2)+4388]=1,
i[(r>>2)+4389]=0,i[(r>>2)+4390]=1,i[(r>>2)+4391]=0,i[(r>>2)+4392]=0,i[(r>>2)+4393]=0,V(r+23520|0,0,64),V(r+17824|0,0,312),y=r+5816|0,Q=r- -64|0,Y=r+17880|0,l=n,
u=A;;){h:{if(l>>>0>3){for(e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+u|0]|k<<8,e=e+1|0,(e|0)!=4;);break h}c=c-16|0,l>>>0<4&&o(),o()}I=k;h:{if(l>>>0>=4){if(e=l-4|0,e>>>0<=3)
break r;for(f=u+4|0,e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+f|0]|k<<8,e=e+1|0,(e|0)!=4;);break h}c=c-16|0;m:{if(e=l>>>0>=4,e){if(e)break m;o()}o()}o()}s=k;h:{if(n>>>0>7){
if(e=n-8|0,e>>>0<=15)break o;e=A+8|0;break h}c=c-16|0;m:{if(e=n>>>0>=8,e){if(e)break m;o()}o()}o()}f=e;h:{if(n>>>0>3){for(e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+A|0]|k<<
8,e=e+1|0,(e|0)!=4;);break h}break b}t=k;h:{if(n>>>0>=4){if(e=n-4|0,e>>>0<=3)break r;for(w=A+4|0,e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+w|0]|k<<8,e=e+1|0,(e|0)!=4;);break h}
break a}if(b=(k<<1)+14&8,M=b^40,M>>>0>v>>>0){c=c-16|0;h:{if(e=v>>>0>=M>>>0,e){if(e)break h;o()}o()}o()}o2(r+32|0,k);h:{m:{U:{D:{F:{P:{K:{if(e=v-M|0,E=H(i[(r>>2)+
8],i[(r>>2)+10]),e>>>0>=E>>>0){if(e=e-E|0,e>>>0<=3)break f;if(B=H(H((t>>>0)%5|0,5)+5|0,32-b|0),e=e-4|0,B>>>0>e>>>0)break K;R:{if(v>>>0>3){for(e=0,k=0,b=0;b=b<<8|
k>>>24,k=C[e+a|0]|k<<8,e=e+1|0,(e|0)!=4;);break R}c=c-16|0,v>>>0<4&&o(),o()}if(i[(r>>2)+7432]=f,i[(r>>2)+7433]=16,n>>>0<=23)break P;if(e=n-24|0,h=32-((s<<1)+14&
8)|0,e>>>0<h>>>0)break l;w=k,j(r+23520|0,4032,64),m=m-1|0;R:{if(!m){f=A,e=a;break R}t:{if(n>>>0>3){for(e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+A|0]|k<<8,e=e+1|0,(e|0)!=
4;);break t}break b}f=k,d=r+32|0,l=d;t:{if(t=n,n>>>0>=4){if(e=n-4|0,e>>>0<=3)break r;for(n=A+4|0,e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+n|0]|k<<8,e=e+1|0,(e|0)!=4;);break t}
c=c-16|0;s:{if(e=t>>>0>=4,e){if(e)break s;o()}o()}o()}if(o2(l,k),e=(H(H((f>>>0)%5|0,5)+6|0,32-((k<<1)+14&8)|0)+H(i[(r>>2)+8],i[(r>>2)+10])|0)+12|0,e>>>0>v>>>0)break F;
f=e+a|0;t:{if(l=v-e|0,e=l,e>>>0>3){for(u=0,k=0,b=0;b=b<<8|k>>>24,k=C[f+u|0]|k<<8,u=u+1|0,(u|0)!=4;);break t}break r}t:{if(n=l,n>>>0>=4){if(e=e-4|0,e>>>0<=3)break r;
for(u=f+4|0,e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+u|0]|k<<8,e=e+1|0,(e|0)!=4;);break t}break f}if(G=(k<<1)+14&8^56,G>>>0>n>>>0)break D;t:{if(n>>>0>3){for(e=0,k=0,b=0;b=
b<<8|k>>>24,k=C[e+f|0]|k<<8,e=e+1|0,(e|0)!=4;);break t}break b}t:{if(n>>>0>=4){if(e=n-4|0,e>>>0<=3)break r;for(u=f+4|0,e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+u|0]|k<<8,
e=e+1|0,(e|0)!=4;);break t}break a}if(b=(k<<1)+14&8^56,b>>>0>n>>>0)break U;t:{if(t>>>0>7){if(e=t-8|0,e>>>0<=15)break o;u=A+8|0;break t}c=c-16|0;s:{if(e=t>>>0>=8,
e){if(e)break s;o()}o()}o()}if(e=v-8|0,h>>>0>e>>>0)break l;e=r+17824|0,i[e>>2]=s>>>0>8?12:1,i[(e>>2)+1]=32-((s<<1)+14&8),i[(e>>2)+2]=0,i[(e>>2)+3]=0;t:{s:{if(k=
i[(e>>2)+2],k>>>0<257){if(t=256-k|0,t>>>0<16)break s;j((e+k|0)+56|0,u,16),i[(e>>2)+2]=k+16;break t}break e}c=c-16|0,t>>>0<16&&o(),o()}t:{s:{if(k=i[(e>>2)+2],k>>>
0<257){if(u=256-k|0,u>>>0<4)break s;u=(e+k|0)+56|0,t=C[a|0]|C[a+1|0]<<8|(C[a+2|0]<<16|C[a+3|0]<<24),g[u|0]=t,g[u+1|0]=t>>>8,g[u+2|0]=t>>>16,g[u+3|0]=t>>>24,i[(e>>
2)+2]=k+4;break t}break e}c=c-16|0,u>>>0<4&&o(),o()}t:{s:{if(k=i[(e>>2)+2],k>>>0<257){if(u=256-k|0,u>>>0<2)break s;u=(e+k|0)+56|0,t=C[3181]|C[3182]<<8,g[u|0]=t,
g[u+1|0]=t>>>8,i[(e>>2)+2]=k+2;break t}break e}c=c-16|0,u>>>0<2&&o(),o()}u=a+8|0;t:{s:{if(k=i[(e>>2)+2],k>>>0<257){if(t=256-k|0,t>>>0<h>>>0)break s;h&&j((e+k|0)+
56|0,u,h),i[(e>>2)+2]=k+h;break t}break e}c=c-16|0,t>>>0<h>>>0&&o(),o()}t:{s:{if(k=i[(e>>2)+2],k>>>0<257){if(u=256-k|0,u>>>0<b>>>0)break s;b&&j((e+k|0)+56|0,f,b),
i[(e>>2)+2]=b+k;break t}break e}c=c-16|0,b>>>0>u>>>0&&o(),o()}if(e=i[(r>>2)+4456],V(Q,0,5664),K0(d,e),k=r+24032|0,j(k,d,5696),i[(r>>2)+6009]=1,e=i[(r>>2)+4458],
e>>>0>=257)break m;v=n-G|0,j0(k,Y,e),u=r+23520|0,e=c-512|0,c=e,V(e,0,512),b=h+7>>>2&65534,b>>>0>=33&&(c=c-16|0,b>>>0>32&&o(),o()),a0(k,e,b),N0(e,b,0,u,h),c=e+512|
0,u=f,e=G+u|0}b=A+24|0,k=a+M|0,i[(r>>2)+4388]=k,i[(r>>2)+4389]=E,i[(r>>2)+4390]=(k+E|0)+4,i[(r>>2)+4391]=B,i[(r>>2)+4392]=w,A=0,i[(r>>2)+4393]=0,o2(y,s),k=r+32|
0,V(k,0,5776),i[(r>>2)+1452]=I,i[(r>>2)+1453]=s,w2(k,3184,r+29728|0,r+17552|0,r+23520|0),t=0;break h}o()}c=c-16|0,e>>>0<B>>>0&&o(),o()}c=c-16|0;P:{if(e=n>>>0>=24,
e){if(e)break P;o()}o()}o()}c=c-16|0;F:{if(e=e>>>0<=v>>>0,e){if(e)break F;o()}o()}o()}c=c-16|0;D:{if(e=n>>>0>=G>>>0,e){if(e)break D;o()}o()}o()}c=c-16|0,b>>>0>n>>>
0&&o(),o()}c=c-16|0,e>>>0>256&&o(),o()}for(;t=C[b+A|0]^C[(r+23520|0)+A|0]|t,A=A+1|0,(h|0)!=(A|0););if(!(!(t&255)&&(a=e,A=f,m)))break}A=!(t&255);break v}c=c-16|0,
l>>>0>m>>>0&&o(),o()}c=c-16|0;x:{if(e=e>>>0>=G>>>0,e){if(e)break x;o()}o()}o()}c=c-16|0;L:{if(e=u>>>0<=h>>>0,e){if(e)break L;o()}o()}o()}o()}c=c-16|0,f>>>0>131072&&
o(),o()}c=c-16|0,e>>>0>4096&&o(),o()}a=C[3681];u:{if(a>>>0>=3){g[r+24074|0]=2;break u}if(b=C[3682],b>>>0>=3){g[r+24074|0]=2;break u}if(A=C[3685],k=C[3684],l=(A+
(k>>>2|0)|0)-4|0,!(!(l>>>0>5|k&7)&A>>>0<2)){g[r+24074|0]=2;break u}A=C[3683],n=(l<<2)+3157|0,u=C[n|0],s=C[n+1|0],I=C[n+2|0],n=C[n+3|0],g[r+72|0]=a,g[r+73|0]=b,g[r+
74|0]=(A|0)!=0,i[(r>>2)+8]=k,i[(r>>2)+9]=16,w=k<<1|3,i[(r>>2)+10]=w,i[(r>>2)+11]=u,i[(r>>2)+12]=s,i[(r>>2)+13]=I,i[(r>>2)+14]=n,i[(r>>2)+15]=0,i[(r>>2)+16]=0,i[(r>>
2)+17]=0;H:switch(a|0){case 0:if(!(!A&(b|0)!=2)){g[r+24074|0]=2;break u}i[(r>>2)+6008]=k,i[(r>>2)+6009]=16,i[(r>>2)+6010]=w,i[(r>>2)+6011]=u,i[(r>>2)+6012]=s,i[(r>>
2)+6013]=I,i[(r>>2)+6014]=n,i[(r>>2)+6015]=0,i[(r>>2)+6016]=0,g[r+24065|0]=0,g[r+24066|0]=0,g[r+24067|0]=0,g[r+24068|0]=0,g[r+24069|0]=0,g[r+24070|0]=0,g[r+24071|
0]=0,g[r+24072|0]=0,g[r+24073|0]=b,g[r+24074|0]=0;break u;case 1:j(r+24032|0,r+32|0,44);break u;default:break H}if(!(!(b|A)|(b|0)==1)){g[r+24074|0]=2;break u}Q2(
r+24032|0,r+32|0,H(l,6)+3040|0)}if(C[r+24074|0]==2)break Z;I=i[(r>>2)+6008],b=i[(r>>2)+6009],Q=i[(r>>2)+6010],G=i[(r>>2)+6011],x=i[(r>>2)+6012],p=i[(r>>2)+6013],
L=i[(r>>2)+6014],k=i[(r>>2)+6016],i[(r>>2)+4]=i[(r>>2)+6015],i[(r>>2)+5]=k,i[(r>>2)+6]=i[(r>>2)+6017],Y=C[r+24072|0],w0[r+12>>1]=C[r+24073|0]|C[r+24074|0]<<8,g[r+
14|0]=C[r+24075|0],i[(r>>2)+4356]=I,i[(r>>2)+4357]=b,i[(r>>2)+4358]=Q,i[(r>>2)+4359]=G,i[(r>>2)+4360]=x,i[(r>>2)+4361]=p,i[(r>>2)+4362]=L,b=i[(r>>2)+5],i[(r>>2)+
4363]=i[(r>>2)+4],i[(r>>2)+4364]=b,i[(r>>2)+4365]=i[(r>>2)+6],g[r+17464|0]=Y,b=t0[r+12>>1],g[r+17465|0]=b,g[r+17466|0]=b>>>8,g[r+17467|0]=C[r+14|0],A=0,i[(r>>2)+
4367]=0,V(r+32|0,0,17392),V(r+17488|0,0,64),h=i[(r>>2)+4356],h>>>0>f>>>0&&(c=c-16|0,f>>>0<h>>>0&&o(),o()),w=i[(r>>2)+4359],l=w,u=i[(r>>2)+4360],v=i[(r>>2)+4361],
s=i[(r>>2)+4362],m=C[r+17465|0],E=i[(r>>2)+4363],k=E+7>>>3|0,M=C[r+17464|0],b=(M|0)==2,n=b?k:0;u:{if(!b)break u;for(;;){if((n|0)==(A|0))break u;if((A|0)!=65536){
if(b=A+1|0,a=0,k>>>0>A>>>0&&(a=E+(b-k<<3)|0,a=-1<<(a>>>0>=8?8:a)^-1),B=C[A+4032|0],A=b,a&B)break y;continue}break}c=c-16|0,o()}A=H(v,s)+7|0,l=H(u-1|0,l),u=l+7|0,
V(r+29728|0,0,128);u:{if(m){a=4032,k=65536;break u}if(V(r+24064|0,0,5664),k=r+24032|0,a=(h|0)==16,K0(k,a?1:3),b=r+17824|0,j(b,k,5696),i[(r>>2)+4457]=1,j0(b,73664,
h),e>>>0<h>>>0)break l;if(j0(b,69568,h),j0(b,4032,a?32:64),k=r+23520|0,V(k,0,512),a=(n+(A>>>3|0)+(u>>>3)+(w+7>>>3)|0)+7>>>2&1073741822,a>>>0>=33)break W;Y2(b,k,
a),a=r+29728|0,N0(k,32,0,a,128),k=128}if(b=u+(A+(n<<3)&-8)&-8,u=Z2(a,k,b-l|0,l),l=G2,b=Z2(a,k,((b+w|0)+7&-8)-w|0,w),A=r+17824|0,V(A,0,256),k>>>0<n>>>0)break p;if(s>>>
0>=65)break Y;if(v2(a+n|0,k-n|0,v,(M|0)!=0,A,s),s)for(k=(s<<2)+A|0,n=v&31;i[A>>2]=i[A>>2]+(t<<n),t=t+1|0,A=A+4|0,(k|0)!=(A|0););if(j(r+17552|0,r+17824|0,256),i[(r>>
2)+4452]=u,i[(r>>2)+4453]=l,i[(r>>2)+4454]=b,i[(r>>2)+4455]=0,e>>>0<h>>>0)break l;if(i[(r>>2)+6008]=69568,i[(r>>2)+6009]=h,i[(r>>2)+6010]=u,i[(r>>2)+6011]=l,i[(r>>
2)+6012]=0,A=r+24032|0,p2(r+32|0,A,1),k=((M|0)==2?4:0)+h|0,k>>>0>f>>>0)break c;if(w=i[(r>>2)+4356],E=i[(r>>2)+4362],n=i[(r>>2)+4361],V(A,0,2048),V(r+29728|0,0,256),
V(r+23520|0,0,256),h=w>>>2|0,w>>>0>=68)break k;for(A=r+30064|0,B=r+30080|0,s=r+17840|0,m=f-k|0,D=k+73664|0,M=H(n+1|0,w),i[(r>>2)+4367]=1,k=b,i[(r>>2)+4368]=k,t=
0;b=(r+29984|0)+(t<<3)|0,i[b>>2]=D,i[(b>>2)+1]=m,t=t+1|0,(t|0)!=4;);for(F=H(n,w),P=w&124,v=E-1|0,n=0;;){if((n|0)==64)break Z;for(R=v>>>0>=3?3:v,b=(r+17552|0)+(n<<
2)|0,a=i[(b>>2)+3],i[(r>>2)+7506]=i[(b>>2)+2],i[(r>>2)+7507]=a,a=i[(b>>2)+1],i[(r>>2)+7504]=i[b>>2],i[(r>>2)+7505]=a,t=0,i[(r>>2)+7508]=0,a=(n^-1)+E|0,d=(a>>>0>=
3?3:a)+1|0,i[(r>>2)+7509]=d,a=r+29984|0,W=a+(d<<3)|0;;){if(y=H(n+t|0,M),y>>>0>m>>>0)break A;if(Z=m-y|0,Z>>>0<M>>>0)break n;if(Z=r+29728|0,y=y+D|0,J0(Z,h,t,y,M),
w>>>0>M>>>0)break Q;if(t=t+1|0,i[a>>2]=w+y,i[(a>>2)+1]=F,a=a+8|0,(W|0)==(a|0))break}for(i[(r>>2)+7524]=3,i[(r>>2)+7512]=k,i[(r>>2)+7513]=k,i[(r>>2)+7514]=k,i[(r>>
2)+7515]=k,i[A>>2]=0,i[(A>>2)+1]=0,i[(A>>2)+2]=0,i[(A>>2)+3]=0,a=i[(b>>2)+1],i[B>>2]=i[b>>2],i[(B>>2)+1]=a,a=i[(b>>2)+3],i[(B>>2)+2]=i[(b>>2)+2],i[(B>>2)+3]=a,C[r+
17466|0]==1&&(b=r+17824|0,V(b,0,512),c2(r+32|0,P>>>0>m0[(r>>2)+4356],d,r+30048|0,b,h),A2(Z,h,b,32)),b=r+32|0,i[(b>>2)+65]=d,a=b+256|0,t=r+30048|0,e2(!C[b+17433|
0],b+17344|0,a,t),s0(a,t+32|0,2),e0(a,r+29728|0,h),t=a,a=r+23520|0,a0(t,a,h),H2(b,1,r+30016|0,r+29984|0,d,a,h),t=0;;){if(b=H(n+t|0,w),b>>>0>=2049)break E;if(a=2048-
b|0,a>>>0<w>>>0)break i;if(N0(r+23520|0,h,t,b+(r+24032|0)|0,w),b=(t|0)!=(R|0),t=t+1|0,!b)break}if(v=v-4|0,n=n+4|0,!(E>>>0>n>>>0))break}if(t=0,i[(r>>2)+4367]=0,i[(r>>
2)+4468]=4,i[(r>>2)+4456]=k,i[(r>>2)+4457]=k,i[(r>>2)+4458]=k,i[(r>>2)+4459]=k,b=s,i[b>>2]=0,i[(b>>2)+1]=0,i[(b>>2)+2]=0,i[(b>>2)+3]=0,i[(b>>2)+4]=0,i[(b>>2)+5]=
0,i[(b>>2)+6]=0,i[(b>>2)+7]=0,b=H(w,E),b>>>0<2049)break d;c=c-16|0,b>>>0>2048&&o(),o()}o()}c=c-16|0,a>>>0>32&&o(),o()}c=c-16|0;p:{if(e=k>>>0>=n>>>0,e){if(e)break p;
o()}o()}o()}c=c-16|0,s>>>0>64&&o(),o()}c=c-16|0;c:{if(e=f>>>0>=k>>>0,e){if(e)break c;o()}o()}o()}c=c-16|0,h>>>0>16&&o(),o()}c=c-16|0;A:{if(e=m>>>0>=y>>>0,e){if(e)
break A;o()}o()}o()}c=c-16|0,M>>>0>Z>>>0&&o(),o()}c=c-16|0;Q:{if(e=w>>>0<=M>>>0,e){if(e)break Q;o()}o()}o()}c=c-16|0;E:{if(e=b>>>0<=2048,e){if(e)break E;o()}o()}
o()}for(A=b,b=r+23520|0,L2(r+32|0,1,r+17824|0,r+24032|0,A,b,h),N0(b,h,0,r+17488|0,64),i[(r>>2)+4459]=0,i[(r>>2)+4460]=0,i[(r>>2)+4457]=0,i[(r>>2)+4458]=0,i[(r>>
2)+4456]=1,A=G&63,B=-1<<G^-1,h=(Y|0)==2?4:0,d=(h+I|0)+H(H(L,p+1|0),I)|0,s=h+H(G+Q|0,I)|0,M=H(I,Q),y=s-M|0,m=y-h|0;;){d:{if((t|0)!=(x|0)){if(w=d+H(t,s)|0,w>>>0<=
f>>>0)break d;c=c-16|0;E:{if(e=f>>>0>=w>>>0,e){if(e)break E;o()}o()}o()}if(e>>>0<I>>>0)break M;if(e=e-I|0,I>>>0>e>>>0)break w;if(!I)break C;for(e=I>>>0>=64?64:I,
f=I+69568|0,A=0,t=0;t=C[f+A|0]^C[(r+17488|0)+A|0]|t,A=A+1|0,(e|0)!=(A|0););if(A=0,!(t&255))break C;break v}if(b=f-w|0,b>>>0<s>>>0)break G;if(s>>>0<M>>>0|h>>>0>y>>>
0)break g;if(e>>>0<I>>>0)break w;if(a=u,b=H(t-1|0,G),n=b&31,(b&63)>>>0>=32?(b=0,E=l>>>n|0):(b=l>>>n|0,E=((1<<n)-1&l)<<32-n|a>>>n),n=b,v=E,a=A&31,(A&63)>>>0>=32?
(b=0,a=n>>>a|0):(b=n>>>a|0,a=((1<<a)-1&n)<<32-a|v>>>a),n=t?a:u,Q=t?b:l,p=w+73664|0,w=p+M|0,a=0,(Y|0)==2)for(L=w+m|0,v=0,b=0;b=b<<8|a>>>24,a=C[v+L|0]|a<<8,v=v+1|
0,(v|0)!=4;);if(i[(r>>2)+4456]=69568,i[(r>>2)+4457]=I,i[(r>>2)+4458]=n,i[(r>>2)+4459]=Q,i[(r>>2)+4460]=t,i[(r>>2)+6008]=p,i[(r>>2)+6009]=M,i[(r>>2)+6010]=w,i[(r>>
2)+6011]=m,i[(r>>2)+6012]=t?E&B:k,i[(r>>2)+6013]=a,t=t+1|0,!w2(r+32|0,3580,r+17824|0,r+24032|0,r+17488|0))break}}A=2;break v}c=c-16|0;M:{if(e=e>>>0>=I>>>0,e){if(e)
break M;o()}o()}o()}c=c-16|0,b>>>0<s>>>0&&o(),o()}if(e>>>0<=3)break f;if(e=e-4|0,e>>>0<l>>>0)break I;if(!l)break C;for(e=l>>>0>=64?64:l,A=0;t=C[A+69572|0]^C[(r+
24032|0)+A|0]|t,f=A+1|0,A=f,(e|0)!=(A|0););if(A=0,t&255)break v}A=1}return c=r+30112|0,A&1}c=c-16|0,e>>>0<l>>>0&&o(),o()}o()}c=c-16|0,e>>>0<I>>>0&&o(),o()}c=c-16|
0,e>>>0<h>>>0&&o(),o()}c=c-16|0,e>>>0<4&&o(),o()}c=c-16|0,e>>>0<16&&o(),o()}c=c-16|0,n>>>0<4&&o(),o()}c=c-16|0;a:{if(e=n>>>0>=4,e){if(e)break a;o()}o()}o()}c=c-
16|0;f:{if(e=e>>>0>=4,e){if(e)break f;o()}o()}o()}c=c-16|0;e:{if(e=k>>>0<=256,e){if(e)break e;o()}o()}o()}c=c-16|0,a>>>0<w>>>0&&o(),o()}function y2(e,f,r){var b=0,
k=0,a=0,A=0,n=0,t=0,u=0;i:{if(r>>>0<4)break i;for(r=0;b=b<<8|k>>>24,k=C[r+69568|0]|k<<8,r=r+1|0,(r|0)!=4;);if(b=k-1|0,a=f&255,A=a?8:3,f=(b>>>0)/(A>>>0)|0,f>>>0>
6)break i;r=H(f,3),n=C[r+3136|0],t=C[r+3137|0],r=C[r+3138|0],u=1,f=(b-H(f,A)<<1)+(a?3120:3114)|0,b=C[f|0],f=C[f+1|0],i[(e>>2)+1]=k,i[(e>>2)+2]=t,i[(e>>2)+3]=r,i[(e>>
2)+4]=b,i[(e>>2)+5]=f,g[e+24|0]=n}i[e>>2]=u}function w2(e,f,r,b,k){var a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,s=0,I=0,M=0,E=0,m=0,B=0,G=0,y=0,d=0,Q=0,Y=0,p=0,Z=0,L=0;
a=c-11072|0,c=a,n=i[(f>>2)+3],S0[n|0](a+4|0,e),V(a+16|0,0,1088),I=i[(a>>2)+1],y=i[(a>>2)+3],V(a+1104|0,0,8704),t=i[(f>>2)+5],S0[i[(f>>2)+4]](e,r,1),r=I>>>0>64,r&&
(c=c-16|0,r&&o(),o());i:{e:{f:{a:{if(h=i[(b>>2)+4],m=S0[t|0](e,h,k,I,i[(b>>2)+5],a+16|0)|0,m){if(w=i[(b>>2)+1],w>>>0>=8705&&(c=c-16|0,w>>>0>8704&&o(),o()),w&&j(
a+1104|0,i[b>>2],w),d=i[(f>>2)+6],S0[n|0](a+9848|0,e),t=i[(a>>2)+2462],S0[n|0](a+9860|0,e),s=i[(a>>2)+2466],n=i[(a>>2)+2467],r=0,V(a+9872|0,0,544),g[a+10424|0]=
1,i[(a>>2)+2605]=n,V(a+10544|0,0,514),n)for(;;){if((r|0)==272||(A=s-i[(a+16|0)+(r<<2)>>2]|0,A>>>0>=257))break i;if(A=(a+10544|0)+(A<<1)|0,w0[A>>1]=t0[A>>1]+1,r=
r+1|0,(n|0)==(r|0))break}if(s>>>0>=2)for(u=s>>>0<257,r=1;;){if(!u)break i;if(A=(a+10544|0)+(r<<1)|0,w0[A+2>>1]=t0[A+2>>1]+t0[A>>1],r=r+1|0,(s|0)==(r|0))break}if(i[(a>>
2)+2604]=t0[a+10546>>1],n)for(r=0;;){if((r|0)==272||(A=(i[(a+16|0)+(r<<2)>>2]^-1)+s|0,A>>>0>256)||(u=(a+10544|0)+(A<<1)|0,A=t0[u>>1],A>>>0>=272))break i;if(w0[(a+
9872|0)+(A<<1)>>1]=r,w0[u>>1]=A+1,r=r+1|0,(n|0)==(r|0))break}if(V(a+10544|0,0,256),M=t>>>2|0,t>>>0>=68)break f;for(u=t&-4,i[(a>>2)+2608]=h,i[(a>>2)+2609]=h,i[(a>>
2)+2610]=h,i[(a>>2)+2611]=h,B=a+10448|0,Q=a+10464|0,i[(a>>2)+2612]=0,i[(a>>2)+2613]=0,i[(a>>2)+2614]=0,i[(a>>2)+2615]=0,i[(a>>2)+2616]=0,i[(a>>2)+2617]=0,i[(a>>
2)+2618]=0,i[(a>>2)+2619]=0,i[(a>>2)+2620]=-1,i[(a>>2)+2621]=-1,i[(a>>2)+2622]=-1,Y=i[(a>>2)+2604],n=i[(a>>2)+2605],p=g[a+10424|0]&1,r=-1;;){i[(a>>2)+2623]=r,l=
0,A=256,E=0,t=n;b:{o:{r:{for(;;){l:{G=(a+10480|0)+E|0,r=i[G>>2];w:{g:{if(r){if(r>>>0>=256)break g;break w}if(r=H(u,i[(l<<2)+B>>2]),w>>>0<r>>>0)break l;if(v=w-r|
0,v>>>0<u>>>0)break r;N0(a+10544|0,M,l,(a+1104|0)+r|0,u),r=-1}for(v=l<<2,Z=v+B|0,L=v+Q|0;;){if(t>>>0<=Y>>>0)break w;if(n=t-1|0,i[(a>>2)+2605]=n,r=n,p){if(t>>>0>
272)break i;r=t0[(a+9872|0)+(r<<1)>>1]}if(r>>>0>=272)break i;if(v=i[(a+16|0)+(r<<2)>>2],i[Z>>2]=r,i[L>>2]=v,r=H(r,u),w>>>0<r>>>0)break e;if(t=w-r|0,t>>>0<u>>>0)
break o;if(J0(a+10544|0,M,l,(a+1104|0)+r|0,u),t=n,r=(v^-1)+s|0,!(r>>>0>255))break}}if(l=l+1|0,i[G>>2]=r,A=r>>>0<A>>>0?r:A,E=E+4|0,(E|0)!=16)continue;break b}break}
break e}c=c-16|0,u>>>0>v>>>0&&o(),o()}c=c-16|0,t>>>0<u>>>0&&o(),o()}if((A|0)!=256){r=a+10496|0,j(r,a+10432|0,48),S0[d|0](e,r,A,a+10544|0,M),r=i[(a>>2)+2617],t=i[(a>>
2)+2618],l=i[(a>>2)+2619],i[(a>>2)+2616]=i[(a>>2)+2616]+A,i[(a>>2)+2617]=r+A,i[(a>>2)+2618]=A+t,i[(a>>2)+2619]=A+l,t=i[(a>>2)+2621],l=i[(a>>2)+2622],r=i[(a>>2)+
2623]-A|0,i[(a>>2)+2620]=i[(a>>2)+2620]-A,i[(a>>2)+2621]=t-A,i[(a>>2)+2622]=l-A;continue}break}if(r=i[(b>>2)+3],i[(a>>2)+2624]=i[(b>>2)+2],i[(a>>2)+2625]=r,r=a+
9872|0,V(r,0,256),i[(a>>2)+2456]=0,i[(a>>2)+2457]=1,i[(a>>2)+2452]=h,i[(a>>2)+2453]=h,i[(a>>2)+2454]=h,i[(a>>2)+2455]=h,b=H(I,y),b>>>0>=8705)break a;n=i[(a>>2)+
2459],i[(a>>2)+2642]=i[(a>>2)+2458],i[(a>>2)+2643]=n,n=i[(a>>2)+2457],i[(a>>2)+2640]=i[(a>>2)+2456],i[(a>>2)+2641]=n,n=i[(a>>2)+2455],i[(a>>2)+2638]=i[(a>>2)+2454],
i[(a>>2)+2639]=n,n=i[(a>>2)+2453],i[(a>>2)+2636]=i[(a>>2)+2452],i[(a>>2)+2637]=n,n=b,b=I>>>2|0,S0[i[(f>>2)+7]](e,a+10544|0,a+1104|0,n,r,b),H2(e,i[(f>>2)+8],a+9808|
0,a+10496|0,1,r,b),N0(r,b,0,k,64)}return c=a+11072|0,m}c=c-16|0,b>>>0>8704&&o(),o()}c=c-16|0,M>>>0>16&&o(),o()}c=c-16|0;e:{if(e=r>>>0<=w>>>0,e){if(e)break e;o()}
o()}o()}c=c-16|0,o()}function d2(e,f,r,b){var k=0,a=0;i:{e:{if((f&255)!=3){k=1,f=0;break e}f:{if(r>>>0>3){for(f=0;a=a<<8|k>>>24,k=C[f+69568|0]|k<<8,f=f+1|0,(f|0)!=
4;);break f}c=c-16|0,r>>>0<4&&o(),o()}if(r>>>0<=3)break i;f=4}i[e>>2]=k,i[(e>>2)+1]=f+69568,i[(e>>2)+2]=r-f,f=f>>>0>b>>>0?b:f,i[(e>>2)+3]=f+73664,i[(e>>2)+4]=b-
f;return}c=c-16|0;i:{if(e=r>>>0>=4,e){if(e)break i;o()}o()}o()}function o2(e,f){var r=0,b=0,k=0;r=32-((f<<1)+14&8)|0,i[e>>2]=r,f=f-1&3,b=1<<(1<<f),i[(e>>2)+1]=b,
k=e,e=r<<3>>>f|0,i[(k>>2)+2]=(((h2(H(e,b-1|0))^31)>>>f|0)+e|0)+1}function K0(e,f){var r=0,b=0,k=0,a=0;i[(e>>2)+6]=0,i[(e>>2)+7]=0,i[e>>2]=f,i[(e>>2)+1]=4,i[(e>>
2)+2]=0,i[(e>>2)+3]=0,i[(e>>2)+4]=0,i[(e>>2)+5]=0;i:{if(f>>>0>6)break i;e:{f:{a:{b:{o:{if((f|0)==1)break o;switch(k=3416,f-2|0){case 2:break o;case 0:break b;case 3:
break a;case 4:break f;default:break e}}for(b=(f|0)==4?3512:3480,k=e+32|0,e=0;f=k+(e<<4)|0,r=i[b+(e<<2)>>2],i[f>>2]=r,i[(f>>2)+1]=r,i[(f>>2)+2]=r,i[(f>>2)+3]=r,
e=e+1|0,(e|0)!=8;);break i}k=3224;break e}k=3288;break e}k=3352}for(a=e+32|0,f=0;r=(f<<3)+k|0,e=i[r>>2],b=a+(f<<5)|0,r=i[(r>>2)+1],i[b>>2]=r,i[(b>>2)+1]=r,i[(b>>
2)+2]=r,i[(b>>2)+3]=r,i[(b>>2)+4]=e,i[(b>>2)+5]=e,i[(b>>2)+6]=e,i[(b>>2)+7]=e,e=f+1|0,f=e,(e|0)!=8;);}}function j0(e,f,r){var b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,
w=0,v=0,s=0,I=0,M=0,E=0,m=0,B=0;if(a=c-16|0,c=a,r)for(M=e+1088|0;;){n=i[(e>>2)+4],b=n&3,A=b?4-b|0:192,u=r>>>0>A>>>0?A:r,w=u&252,A=w+f|0;i:{if(b){if(b=f,!w)break i;
for(;k=C[b|0]|C[b+1|0]<<8|(C[b+2|0]<<16|C[b+3|0]<<24),n=k&16711935,k=n<<24|n>>>8|(k<<8|k>>>24)&16711935,i[a>>2]=k,i[(a>>2)+1]=k,i[(a>>2)+2]=k,i[(a>>2)+3]=k,e0(e,
a,1),b=b+4|0,(A|0)!=(b|0););break i}b=n>>>2|0;e:{if(n>>>0<513){if(l=u>>>2|0,k=128-b|0,l>>>0>k>>>0)break e;if(l)for(E=(b<<4)+M|0,k=0;;){for(b=(k<<2)+f|0,m=C[b|0]|
C[b+1|0]<<8|(C[b+2|0]<<16|C[b+3|0]<<24),b=0,t=0,v=0,s=0,I=0;B=t,t=b<<3,h=(m>>>24-t&255)<<t,t=B|h,v=v|h,s=s|h,I=I|h,b=b+1|0,(b|0)!=4;);if(b=(k<<4)+E|0,i[b>>2]=t,
i[(b>>2)+1]=v,i[(b>>2)+2]=s,i[(b>>2)+3]=I,b=k+1|0,k=b,(b|0)==(l|0))break}i[(e>>2)+4]=n+w;break i}c=c-16|0;f:{if(e=b>>>0<=128,e){if(e)break f;o()}o()}o()}c=c-16|
0,k>>>0<l>>>0&&o(),o()}if(r=r-u|0,b=u&3,b)for(k=b+A|0;b=C[A|0],i[a>>2]=b,i[(a>>2)+1]=b,i[(a>>2)+2]=b,i[(a>>2)+3]=b,s0(e,a,1),b=A+1|0,A=b,(b|0)!=(k|0););if(f=f+u|
0,u2(e),!r)break}c=a+16|0}function Q2(e,f,r){var b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0;for(b=c-32|0,c=b;i[(b+8|0)+(k<<2)>>2]=C[r|0],r=r+1|0,k=k+1|0,(k|0)!=6;);if(r=
i[(b>>2)+7],r){n=i[(b>>2)+2],t=i[(b>>2)+3],u=i[(b>>2)+4],l=i[(b>>2)+5],h=i[(b>>2)+6],k=i[f>>2],a=C[f+41|0],g[e+40|0]=C[f+40|0],g[e+41|0]=a,g[e+42|0]=C[f+42|0],i[e>>
2]=k,A=1<<r,i[(e>>2)+1]=A,k=k<<3,f=(k>>>0)/(r>>>0)|0,i[(e>>2)+2]=f,i[(e>>2)+3]=n,i[(e>>2)+4]=t,i[(e>>2)+5]=u,i[(e>>2)+6]=l,i[(e>>2)+7]=h,r=k-H(f,r)|0,i[(e>>2)+8]=
(a|0)==1&&r>>>0>=2?2:r,r=e,e=H(f,A-1|0),i[(r>>2)+9]=(e>>>1|0)+(e&1),c=b+32|0;return}o()}function Y2(e,f,r){var b=0,k=0,a=0,A=0;k=c-16|0,c=k,b=i[e>>2];i:{if(b>>>
0<=6){if(u2(e),!r)break i;for(A=(b|0)==1||(b|0)==4?8:16,b=0;i[k>>2]=b,i[(k>>2)+1]=b,i[(k>>2)+2]=b,i[(k>>2)+3]=b,e0(e,k,1),a=r>>>0>A>>>0?A:r,a0(e,f,a),b=b+1|0,f=
(a<<4)+f|0,r=r-a|0,!!r;);break i}a0(e,f,r)}c=k+16|0}function N0(e,f,r,b,k){var a=0,A=0;if(k=k>>>2|0,k=f>>>0>k>>>0?k:f,k)for(A=((r&3)<<2)+e|0,f=0;e=(f<<2)+b|0,r=
i[A+(f<<4)>>2],a=r&16711935,r=a<<24|a>>>8|(r<<8|r>>>24)&16711935,g[e|0]=r,g[e+1|0]=r>>>8,g[e+2|0]=r>>>16,g[e+3|0]=r>>>24,f=f+1|0,(k|0)!=(f|0););}function Z2(e,f,r,b){
var k=0,a=0,A=0;i:{if(b)for(b=r+b|0;;){if(a=r>>>3|0,a>>>0>=f>>>0)break i;if(A=A<<1|k>>>31,k=k<<1|(C[e+a|0]<<(r&7)&128)>>>7,r=r+1|0,(b|0)==(r|0))break}return G2=
A,k}c=c-16|0,o()}function v2(e,f,r,b,k,a){var A=0,n=0,t=0,u=0,l=0,h=0,w=0;if(a)for(l=(a<<2)+k|0,h=-1<<r^-1,w=b?r&31:0,a=0;;){i:{if(r>>>0<=A>>>0)break i;for(t=f>>>
0<a>>>0?a:f;;){if((a|0)!=(t|0)){if(u=C[e+a|0],n=b?u<<A|n:n<<8|u,a=a+1|0,A=A+8|0,A>>>0<r>>>0)continue;break i}break}c=c-16|0,o()}if(A=A-r|0,t=n>>>(b?0:A&31)|0,n=
n>>>w|0,i[k>>2]=t&h,k=k+4|0,(l|0)==(k|0))break}}function p2(e,f,r){e=e|0,f=f|0,r=r|0;var b=0,k=0,a=0,A=0,n=0,t=0,u=0;a=c-512|0,c=a;i:{if(r){b=i[(f>>2)+2],k=i[(f>>
2)+3],u=i[(f>>2)+4],i[(e>>2)+4336]=u,i[(e>>2)+4337]=u,i[(e>>2)+4338]=u,i[(e>>2)+4339]=u,i[(e>>2)+4340]=k,i[(e>>2)+4341]=k,i[(e>>2)+4342]=k,i[(e>>2)+4343]=k,i[(e>>
2)+4344]=b,i[(e>>2)+4345]=b,i[(e>>2)+4346]=b,i[(e>>2)+4347]=b;e:{if(C[e+17434|0]!=1)break e;for(V(a+256|0,0,256);k=a+256|0,b=H(A,24)+f|0,J0(k,16,t,i[b>>2],i[(b>>
2)+1]),b=A+1|0,A=(r|0)!=(b|0)?b:0,b=t+1|0,t=b,(b|0)!=4;);for(j(a,k,256),b=0;;){if(r=b<<4,A=r+e|0,k=r+a|0,r=i[(A>>2)+1]==i[(k>>2)+1],((r?-2147483648:0)&(i[(A>>2)+
3]==i[(k>>2)+3]?-2147483648:0))==-2147483648?r=((i[A>>2]==i[k>>2]?-2147483648:0)&(i[(A>>2)+2]==i[(k>>2)+2]?-2147483648:0))==-2147483648:r=0,r){if(b=b+1|0,(b|0)!=
16)continue;break e}break}j(e,a,256),t=13;f:{a:{b:{o:switch(C[e+17433|0]-1|0){default:if(i[(e>>2)+4348]==16)break b;t=1;break;case 0:break a;case 1:break o}i[(a>>
2)+64]=t;break f}i[(a>>2)+64]=1;break f}i[(a>>2)+64]=12}K0(e+256|0,i[(a>>2)+64])}if(b=i[(e>>2)+68],i[(e>>2)+70]==(0-b|0)&i[(e>>2)+71]==(0-((b|0)!=0)|0)){r=14,A=
13,t=12,b=12;e:{f:switch(C[e+17433|0]-1|0){default:if(A=1,i[(e>>2)+4348]==16){t=1,b=1;break e}r=3;break;case 0:break e;case 1:break f}t=A,b=r}for(A=e+256|0,u=a+
272|0,i[(a>>2)+68]=t,i[(a>>2)+69]=b,i[(a>>2)+70]=0,i[(a>>2)+71]=0,t=0,b=256;;){if(r=i[u+(t<<2)>>2],K0(A,r),j0(A,i[f>>2],i[(f>>2)+1]),!C[e+17433|0]){if(k=i[(e>>2)+
4348]>>>2|0,r>>>0<=6)r=(r|0)==1||(r|0)==4?16:32;else{if((r|0)==11){r=42;break i}if(r>>>0>10){r=34;break i}n=c-16|0,c=n,g[n+3|0]=0,g[n+4|0]=32,g[n+5|0]=48,g[n+6|
0]=64,g[n+7|0]=28,g[n+8|0]=28,g[n+9|0]=32,g[n+10|0]=28,g[n+11|0]=32,g[n+12|0]=48,g[n+13|0]=64,g[n+14|0]=32,g[n+15|0]=64;e:{if(r>>>0<=12){c=n+16|0,r=C[r+(n+3|0)|
0];break e}c=c-16|0,o()}r=50-(r>>>1|0)|0}if(k>>>0>r>>>0|r>>>0>=33)break i;e0(A,(k<<4)+1408|0,r-k|0),u2(A)}if(t=t+1|0,b=b+5696|0,A=b+e|0,(b|0)==11648)break}}c=a+
512|0;return}c=c-16|0,o()}c=c-16|0;i:{e:{if(k>>>0<=32){if(r>>>0>32)break e;if(r>>>0>=k>>>0)break i;o()}o()}o()}o()}function J0(e,f,r,b,k){var a=0;if(k=k>>>2|0,k=
f>>>0>k>>>0?k:f,k)for(r=((r&3)<<2)+e|0,f=0;e=(f<<2)+b|0,e=C[e|0]|C[e+1|0]<<8|(C[e+2|0]<<16|C[e+3|0]<<24),a=e&16711935,i[r+(f<<4)>>2]=a<<24|a>>>8|(e<<8|e>>>24)&16711935,
f=f+1|0,(k|0)!=(f|0););}function c2(e,f,r,b,k,a){var A=0;A=e+11648|0,K0(A,i[(H(f,5696)+e|0)+256>>2]),i[(e>>2)+2913]=r,r=i[(e>>2)+4348],f=r>>>2|0,r>>>0>=68&&(c=c-
16|0,f>>>0>16&&o(),o()),e0(A,e,f),u2(A),e2(!C[e+17433|0],e+17344|0,A,b),s0(A,b+32|0,2),Y2(A,k,a)}function A2(e,f,r,b){var k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0;if(a=f>>>
0>b>>>0?b:f,a)for(b=0;f=b<<4,k=f+r|0,A=i[(k>>2)+1],n=i[(k>>2)+2],t=i[(k>>2)+3],f=e+f|0,u=i[(f>>2)+1],l=i[(f>>2)+2],h=i[(f>>2)+3],i[f>>2]=i[f>>2]^i[k>>2],i[(f>>2)+
1]=A^u,i[(f>>2)+2]=n^l,i[(f>>2)+3]=t^h,f=b+1|0,b=f,(f|0)!=(a|0););}function K2(e,f,r,b,k,a){e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0;var A=0,n=0,t=0,u=0;A=c-576|0,c=
A,t=i[(e>>2)+4360],n=i[(f>>2)+4],u=i[(e>>2)+4359],i[(A>>2)+12]=u?3:2,t=u?t:0,i[A>>2]=t,i[(A>>2)+1]=t,i[(A>>2)+2]=t,i[(A>>2)+3]=t,i[(A>>2)+4]=n,i[(A>>2)+5]=n,i[(A>>
2)+6]=n,i[(A>>2)+7]=n,n=i[(f>>2)+1],i[(A>>2)+8]=i[f>>2],i[(A>>2)+9]=n,n=i[(f>>2)+3],i[(A>>2)+10]=i[(f>>2)+2],i[(A>>2)+11]=n,f=i[(f>>2)+5];i:{if(C[e+17434|0]==1){
if(n=A- -64|0,V(n,0,512),b>>>0>=33)break i;c2(e,m0[(e>>2)+4348]<b<<2>>>0,f,A,n,b),A2(r,b,n,32)}n=H(b>>>0>a>>>0,5696)+e|0,i[(n>>2)+65]=f,f=!C[e+17433|0],t=e+17344|
0,e=n+256|0,e2(f,t,e,A),s0(e,A+32|0,2),e0(e,r,b),a0(e,k,a),c=A+576|0;return}c=c-16|0,b>>>0>32&&o(),o()}function H2(e,f,r,b,k,a,A){var n=0,t=0,u=0,l=0,h=0,w=0,v=0,
s=0,I=0,M=0,E=0,m=0,B=0,G=0,y=0,d=0,Q=0,Y=0,p=0,Z=0,L=0,x=0,D=0,F=0,P=0,R=0,W=0,U=0,K=0,N=0;t=c-544|0,c=t,V(t,0,512),y=A<<1;i:{e:{f:{a:{if(A>>>0<=16)for(I=i[r>>
2],D=i[(b>>2)+1],n=A<<4,d=n+t|0,F=(k<<3)+b|0,M=A<<2,P=a+n|0,E=i[(r>>2)+1],m=i[(r>>2)+2],B=i[(r>>2)+3],G=i[(r>>2)+4],R=n-16>>>4>>>0<A>>>0;;){if(k=0,n=b,h>>>0>=D>>>
0)break a;for(;;){if(u=i[(n>>2)+1],u>>>0<h>>>0)break f;if(u=u-h|0,u>>>0<M>>>0)break e;if(J0(d,A,k,i[n>>2]+h|0,M),k=k+1|0,n=n+8|0,(F|0)==(n|0))break}if(A)for(W=B&
1,U=m&1,K=E&1,N=I&1,u=0,k=a;;){if(!R)break i;if(l=u<<4,n=l+d|0,Q=i[(n>>2)+3],Y=i[(k>>2)+3],p=i[(n>>2)+2],v=i[(k>>2)+2],Z=i[(n>>2)+1],w=i[(k>>2)+1],L=i[n>>2],s=i[k>>
2],x=N?L^s:0,l=t+l|0,i[l>>2]=s^x,s=K?Z^w:0,i[(l>>2)+1]=w^s,w=v,v=U?v^p:0,i[(l>>2)+2]=w^v,w=l,l=W?Q^Y:0,i[(w>>2)+3]=l^Y,i[n>>2]=x^L,i[(n>>2)+1]=s^Z,i[(n>>2)+2]=v^
p,i[(n>>2)+3]=l^Q,u=u+1|0,k=k+16|0,(P|0)==(k|0))break}I=I>>>1|0,i[r>>2]=I,E=E>>>1|0,i[(r>>2)+1]=E,m=m>>>1|0,i[(r>>2)+2]=m,B=B>>>1|0,i[(r>>2)+3]=B,G=G+1|0,i[(r>>
2)+4]=G,k=i[(r>>2)+7],i[(t>>2)+134]=i[(r>>2)+6],i[(t>>2)+135]=k,k=i[(r>>2)+5],i[(t>>2)+132]=i[(r>>2)+4],i[(t>>2)+133]=k,k=i[(r>>2)+3],i[(t>>2)+130]=i[(r>>2)+2],
i[(t>>2)+131]=k,k=i[(r>>2)+1],i[(t>>2)+128]=i[r>>2],i[(t>>2)+129]=k,S0[f|0](e,t+512|0,t,y,a,A),h=h+M|0}c=c-16|0,y>>>0>32&&o(),o()}c=t+544|0;return}c=c-16|0;f:{if(e=
u>>>0>=h>>>0,e){if(e)break f;o()}o()}o()}c=c-16|0,u>>>0<M>>>0&&o(),o()}c=c-16|0,o()}function L2(e,f,r,b,k,a,A){var n=0,t=0,u=0,l=0,h=0,w=0;t=c-41280|0,c=t,i[(e>>
2)+1489]=f,n=e+5952|0,e2(!C[e+17433|0],e+17344|0,n,r),j(t,n,5696),s0(t,r+32|0,2);i:{if(!C[e+17434|0]){j0(t,b,k);break i}for(n=0;h=t+5696|0,u=h+(n<<4)|0,i[(u>>2)+
2]=0,i[(u>>2)+3]=0,i[u>>2]=0,i[(u>>2)+1]=0,n=n+1|0,(n|0)!=2176;);e:{f:{if(f){if(u=(k>>>0)/(f>>>0)|0,n=u>>>2|0,u>>>0>=8708)break f;for(c2(e,1,f,r,h,n),n=0;e=(t+40512|
0)+(n<<4)|0,i[(e>>2)+2]=0,i[(e>>2)+3]=0,i[e>>2]=0,i[(e>>2)+1]=0,n=n+1|0,(n|0)!=48;);if(f=0,e=(k>>>0)/192|0,u=((H(e,192)|0)!=(k|0))+e|0,!u)break i;for(e=2176,r=t+
5696|0;;){if(f>>>0>k>>>0)break e;if(h=t+40512|0,l=k-f|0,n=(l>>>0>=192?192:l)>>>2|0,J0(h,n,0,f+b|0,l),l=e>>>0<n>>>0,w=l?0:n,e=e-w|0,l=l?0:r,A2(h,n,l||16,l?n:0),e0(
t,h,n),u2(t),r=(w<<4)+r|0,f=f+192|0,u=u-1|0,!u)break}break i}o()}c=c-16|0,n>>>0>2176&&o(),o()}c=c-16|0;e:{if(e=f>>>0<=k>>>0,e){if(e)break e;o()}o()}o()}a0(t,a,A),
c=t+41280|0}function j2(e){e=e|0;var f=0,r=0;f=e+3&-4,f>>>0>=65537&&(c=c-16|0,f>>>0>65536&&o(),o()),e=c-512|0,c=e,V(e,0,512),r=f+7>>>2&65534,r>>>0>=33&&(c=c-16|
0,r>>>0>32&&o(),o()),a0(204736,e,r),N0(e,r,0,4032,f),c=e+512|0}function N2(e,f){e=e|0,f=f|0;var r=0,b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,s=0,I=0,M=0,E=0,
m=0,B=0,G=0;b=c-112|0,c=b;i:{e:{f:{a:{b:{o:{r:{l:{w:{g:{I:{v:{C:{B:{G:{M:{y:{d:{E:{Q:{if(e>>>0<4097){if(f>>>0>=131073)break Q;u=3;n:{A:{k:switch(w=C[3680],w|0){case 0:case 1:
break k;case 2:case 3:break A;case 4:break n;default:break r}y2(b+4|0,w,e);k:{if(i[(b>>2)+1]==1&&(A=i[(b>>2)+4],a=A<<1,(a+4|0)==(e|0)))break k;u=2;break r}l=i[(b>>
2)+3],n=i[(b>>2)+5],k=i[(b>>2)+7],r=i[(b>>2)+6],g[3736]=r>>>0>1,g[3737]=k,g[3738]=A,g[3739]=n,g[3740]=r,V(3741,0,35);k:{c:{Y:switch(k=l-1|0,k|0){case 0:case 2:break k;case 1:
break c;default:break Y}if(l-11>>>0<2)break k}if(k>>>0>11)break r}if((r|0)!=1){if(!r)break E;k=(n>>>3|0)+((n&7)!=0)|0}else k=4;if(((k+A|0)+H(r,H((a+((n>>>0)/(r>>>
0)|0)|0)+3|0,A))|0)!=(f|0))break l;if(a=(r|0)==1?4:(n>>>3|0)+((n&7)!=0)|0,a>>>0>f>>>0)break d;if(k=0,r=0,a)for(;r=r<<8|k>>>24,k=C[t+73664|0]|k<<8,t=t+1|0,(a|0)!=
(t|0););if(u=k,k=n&31,(n&63)>>>0>=32?(t=0,k=r>>>k|0):(t=r>>>k|0,k=((1<<k)-1&r)<<32-k|u>>>k),k|t)break l;if(f=f-a|0,A>>>0>f>>>0)break o;if(k=b+4|0,V(k,0,64),i[930]=
l,i[931]=A,i[932]=0,i[933]=0,f=(A|0)==24?4:A,f-65>>>0<=4294967231)break y;t=b+5|0,f=f-1|0;k:{c:{if(r=i[932],r>>>0<257){if(n=256-r|0,n>>>0<f>>>0)break c;f&&j(r+3776|
0,t,f),i[932]=f+r;break k}c=c-16|0;Y:{if(e=r>>>0<=256,e){if(e)break Y;o()}o()}o()}c=c-16|0,f>>>0>n>>>0&&o(),o()}k:{c:{if(f=i[932],f>>>0<257){if(r=256-f|0,!r)break c;
g[f+3776|0]=C[3113],i[932]=f+1;break k}break b}c=c-16|0,r||o(),o()}r=a+73664|0;k:{c:{if(f=i[932],f>>>0<257){if(t=256-f|0,t>>>0<A>>>0)break c;A&&j(f+3776|0,r,A),
i[932]=f+A;break k}break b}c=c-16|0,A>>>0>t>>>0&&o(),o()}if(e>>>0<=3)break M;if(e=e-4|0,e>>>0<A>>>0)break G;k:{c:{if(e=i[932],e>>>0<257){if(f=256-e|0,f>>>0<A>>>
0)break c;A&&j(e+3776|0,69572,A),i[932]=e+A;break k}break a}c=c-16|0,f>>>0<A>>>0&&o(),o()}if(A>>>0<a>>>0|A>>>0>=65)break B;r=k+a|0,e=A-a|0;k:{c:{if(f=i[932],f>>>
0<257){if(k=256-f|0,k>>>0<e>>>0)break c;e&&j(f+3776|0,r,e),i[932]=e+f;break k}break b}c=c-16|0,e>>>0>k>>>0&&o(),o()}k:{c:{if(e=i[932],e>>>0<257){if(f=256-e|0,f>>>
0<a>>>0)break c;a&&j(e+3776|0,73664,a),i[932]=e+a;break k}break a}c=c-16|0,f>>>0<a>>>0&&o(),o()}u=0;break r}if(u=2,e>>>0<4||(r=b+4|0,d2(r,w,e,f),s=i[(b>>2)+1],l=
i[(b>>2)+4],A=i[(b>>2)+5],v=i[(b>>2)+2],n=i[(b>>2)+3],x2(r,v,n),i[(b>>2)+1]!=1)||(e=i[(b>>2)+3],((e<<1)+14&8^56)!=(n|0))||(m=s-1|0,m>>>0>=8))break r;for(M=i[(b>>
2)+2],w0[1868]=w|s<<8,V(3738,0,38),u=1,a=2;;){if(r=(M>>>0)%5|0,k=((H(r,327680)|16777216<<(e-1&3))-((e<<9)+3584&2048)|e>>>0>8)+335872|0,w0[a+3736>>1]=k,w0[a+3738>>
1]=k>>>16,B=b+4|0,o2(B,e),h=32-((e<<1)+14&8)|0,I=H(r,5),a=(H(h,I+6|0)+H(i[(b>>2)+1],i[(b>>2)+3])|0)+12|0,a>>>0>A>>>0)break r;A:{if(a>>>0>3){for(t=0,k=0,r=0;r=r<<
8|k>>>24,k=C[t+l|0]|k<<8,t=t+1|0,(t|0)!=4;);break A}c=c-16|0,a>>>0<4&&o(),o()}if(I=I+5|0,k>>>I|0)break r;A:{if(a>>>0>=4){if(r=a-4|0,r>>>0<=3)break f;for(G=l+4|0,
t=0,k=0,r=0;r=r<<8|k>>>24,k=C[t+G|0]|k<<8,t=t+1|0,(t|0)!=4;);break A}c=c-16|0;k:{if(e=a>>>0>=4,e){if(e)break k;o()}o()}o()}if((e|0)!=(k|0))break r;A:{k:{if(r=(a-
H(h,I)|0)-4|0,r>>>0<=a>>>0){if(k=a-r|0,k>>>0<=3)break k;for(I=r+l|0,t=0,k=0,r=0;r=r<<8|k>>>24,k=C[t+I|0]|k<<8,t=t+1|0,(t|0)!=4;);break A}c=c-16|0;c:{if(e=r>>>0<=
a>>>0,e){if(e)break c;o()}o()}o()}c=c-16|0,k>>>0<4&&o(),o()}if((k|0)!=(M|0))break r;if(E=E+1|0,(s|0)!=(E|0)){if(v=a+l|0,n=A-a|0,x2(B,v,n),!i[(b>>2)+1])break r;if(e=
i[(b>>2)+3],r=(e<<1)+14&8^56,r>>>0>n>>>0)break I;M=i[(b>>2)+2],A=n-r|0,l=r+v|0,a=E<<2|2;continue}break}A:{k:{if(n>>>0>7){if(r=n-8|0,r>>>0<=15)break k;r=v+8|0;break A}
c=c-16|0;c:{if(e=n>>>0>=8,e){if(e)break c;o()}o()}o()}c=c-16|0,r>>>0<16&&o(),o()}if(A>>>0<=3)break C;if(A>>>0<=7)break v;if(k=A-8|0,k>>>0<h>>>0)break e;i[930]=e>>>
0>8?12:1,i[931]=32-((e<<1)+14&8),i[932]=0,i[933]=0;A:{k:{if(e=i[932],e>>>0<257){if(k=256-e|0,k>>>0<16)break k;j(e+3776|0,r,16),i[932]=e+16;break A}break a}c=c-16|
0,k>>>0<16&&o(),o()}A:{if(e=i[932],e>>>0<257){if(r=256-e|0,r>>>0<4)break f;r=e+3776|0,k=C[l|0]|C[l+1|0]<<8|(C[l+2|0]<<16|C[l+3|0]<<24),g[r|0]=k,g[r+1|0]=k>>>8,g[r+
2|0]=k>>>16,g[r+3|0]=k>>>24,i[932]=e+4;break A}break a}A:{k:{if(e=i[932],e>>>0<257){if(r=256-e|0,r>>>0<2)break k;r=e+3776|0,k=C[3181]|C[3182]<<8,g[r|0]=k,g[r+1|
0]=k>>>8,i[932]=e+2;break A}break a}c=c-16|0,r>>>0<2&&o(),o()}r=l+8|0;A:{if(e=i[932],e>>>0<257){if(k=256-e|0,k>>>0<h>>>0)break e;h&&j(e+3776|0,r,h),i[932]=e+h;break A}
break a}if((w|0)==3){A:{if(f>>>0>3){for(e=0,k=0,r=0;r=r<<8|k>>>24,k=C[e+73664|0]|k<<8,e=e+1|0,(e|0)!=4;);break A}c=c-16|0,f>>>0<4&&o(),o()}if((k|0)!=(m|0))break r}
u=(A|0)!=(a|0);break r}u=C[3681];n:{if(u>>>0>=3){g[b+110|0]=2;break n}if(a=C[3682],a>>>0>=3){g[b+110|0]=2;break n}if(t=C[3685],A=C[3684],l=(t+(A>>>2|0)|0)-4|0,!(!(l>>>
0>5|A&7)&t>>>0<2)){g[b+110|0]=2;break n}t=C[3683],n=(l<<2)+3157|0,h=C[n|0],w=C[n+1|0],s=C[n+2|0],n=C[n+3|0],g[b+44|0]=u,g[b+45|0]=a,g[b+46|0]=(t|0)!=0,i[(b>>2)+
1]=A,i[(b>>2)+2]=16,v=A<<1|3,i[(b>>2)+3]=v,i[(b>>2)+4]=h,i[(b>>2)+5]=w,i[(b>>2)+6]=s,i[(b>>2)+7]=n,i[(b>>2)+8]=0,i[(b>>2)+9]=0,i[(b>>2)+10]=0;A:switch(u|0){case 0:
if(!(!t&(a|0)!=2)){g[b+110|0]=2;break n}i[(b>>2)+17]=A,i[(b>>2)+19]=v,i[(b>>2)+20]=h,i[(b>>2)+21]=w,i[(b>>2)+22]=s,i[(b>>2)+23]=n,i[(b>>2)+24]=0,i[(b>>2)+25]=0,
g[b+101|0]=0,g[b+102|0]=0,g[b+103|0]=0,g[b+104|0]=0,g[b+105|0]=0,g[b+106|0]=0,g[b+107|0]=0,g[b+108|0]=0,g[b+109|0]=a,g[b+110|0]=0;break n;case 1:j(b+68|0,b+4|0,
44);break n;default:break A}if(!(!(a|t)|(a|0)==1)){g[b+110|0]=2;break n}Q2(b+68|0,b+4|0,H(l,6)+3040|0)}if(C[b+110|0]==2||(w=C[b+109|0],(w|0)==2)||(u=2,(t0[b+110>>
1]&255)==2))break w;if(A=i[(b>>2)+17],s=i[(b>>2)+19],a=i[(b>>2)+20],n=i[(b>>2)+21],l=i[(b>>2)+22],h=i[(b>>2)+23],v=i[(b>>2)+24],t=C[b+108|0],j(3736,3680,40),A<<
1!=(e|0))break r;if(u=(t|0)==2?4:0,(((u+A|0)+H(H(h,l+1|0),A)|0)+H(n,u+H(a+s|0,A)|0)|0)!=(f|0))break l;if(f>>>0<A>>>0)break o;n:{if(!w){n=(A|0)==16,a=n?1:3,n=n?32:
64;break n}n=(H(l,h)+7>>>3|0)+((t|0)==2?v+7>>>3|0:0)+(H(a,n-1|0)+7>>>3)+(a+7>>>3)|0,a=12}u=0,i[930]=a,i[931]=n,i[932]=0,i[933]=0;n:{A:{if(a=i[932],a>>>0<257){if(n=
256-a|0,n>>>0<A>>>0)break A;A&&j(a+3776|0,73664,A),i[932]=A+a;break n}break i}c=c-16|0,A>>>0>n>>>0&&o(),o()}n:{A:{if(a=i[932],a>>>0<257){if(n=256-a|0,n>>>0<e>>>
0)break A;e&&j(a+3776|0,69568,e),i[932]=e+a;break n}break i}c=c-16|0,e>>>0>n>>>0&&o(),o()}if((t|0)!=2)break r;if(e=A+4|0,e>>>0>f>>>0)break g;for(u=1,e=A+73664|0,
f=0;r=r<<8|k>>>24,k=C[e+f|0]|k<<8,f=f+1|0,(f|0)!=4;);if(!(r|k))break r;n:{if(f=i[932],f>>>0<257){if(r=256-f|0,r>>>0<4)break f;r=f+3776|0,e=C[e|0]|C[e+1|0]<<8|(C[e+
2|0]<<16|C[e+3|0]<<24),g[r|0]=e,g[r+1|0]=e>>>8,g[r+2|0]=e>>>16,g[r+3|0]=e>>>24,i[932]=f+4;break n}break b}u=0,i[932]=i[932]-4,i[933]=4;break r}c=c-16|0,e>>>0>4096&&
o(),o()}c=c-16|0,f>>>0>131072&&o(),o()}o()}o()}c=c-16|0;y:{if(f>>>0<=64){if(f)break y;o()}o()}o()}c=c-16|0;M:{if(e=e>>>0>=4,e){if(e)break M;o()}o()}o()}c=c-16|0,
e>>>0<A>>>0&&o(),o()}c=c-16|0;B:{G:{if(a>>>0<=64){if(A>>>0>64)break G;if(A>>>0>=a>>>0)break B;o()}o()}o()}o()}c=c-16|0,A>>>0<4&&o(),o()}c=c-16|0;v:{if(e=A>>>0>=
8,e){if(e)break v;o()}o()}o()}c=c-16|0;I:{if(e=r>>>0<=n>>>0,e){if(e)break I;o()}o()}o()}c=c-16|0;g:{I:{if(f>>>0>=A>>>0){if(e>>>0>f>>>0)break I;if(e>>>0>=A>>>0)break g;
o()}o()}o()}o()}u=3;break r}u=1}return c=b+112|0,u|0}c=c-16|0,f>>>0<A>>>0&&o(),o()}c=c-16|0;b:{if(e=f>>>0<=256,e){if(e)break b;o()}o()}o()}c=c-16|0;a:{if(e=e>>>
0<=256,e){if(e)break a;o()}o()}o()}c=c-16|0,r>>>0<4&&o(),o()}c=c-16|0,k>>>0<h>>>0&&o(),o()}c=c-16|0;i:{if(e=a>>>0<=256,e){if(e)break i;o()}o()}o()}function x2(e,f,r){
var b=0,k=0,a=0,A=0,n=0;i:{if(r>>>0<8)break i;for(;a=a<<8|b>>>24,b=C[f+k|0]|b<<8,k=k+1|0,(k|0)!=4;);for(k=b,A=f+4|0,f=0,b=0,a=0;a=a<<8|b>>>24,b=C[f+A|0]|b<<8,f=
f+1|0,(f|0)!=4;);if(f=b-1|0,f>>>0>15||(((k-5>>>0)/5|0)!=(f>>>2|0)?f=1:f=((b<<1)+14&8^56)>>>0>r>>>0,f))break i;i[(e>>2)+1]=k,i[(e>>2)+2]=b,n=1}i[e>>2]=n}function q2(e){
return e=e|0,K0(204736,e),i[51185]=1,e=e-1|0,e>>>0<=11&(3077>>>e&1)?e=1:e=e>>>0<12,e|0}function T2(e){e=e|0,e>>>0>=65537&&(c=c-16|0,e>>>0>65536&&o(),o()),j0(204736,
4032,e)}function J2(){return 3680}function s0(e,f,r){var b=0,k=0,a=0,A=0,n=0;b=c-16|0,c=b,k=i[(f>>2)+1],a=i[(f>>2)+2],A=i[(f>>2)+3],n=i[f>>2],f=H(r,24),i[b>>2]=
n<<f,i[(b>>2)+1]=k<<f,i[(b>>2)+2]=a<<f,i[(b>>2)+3]=A<<f,e0(e,b,1),i[(e>>2)+4]=(i[(e>>2)+4]+r|0)-4,c=b+16|0}function e0(e,f,r){var b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,
h=0,w=0,v=0,s=0,I=0;b=i[(e>>2)+4],k=b>>>2|0;i:{if(b>>>0<516){if(a=128-k|0,a>>>0<=r>>>0)break i;if(i[(e>>2)+4]=b+(r<<2),e=((k<<4)+e|0)+1088|0,k=b<<3&24,b=-1>>>k^
-1,a=i[e>>2]&b,t=b&i[(e>>2)+1],u=b&i[(e>>2)+2],l=b&i[(e>>2)+3],r)for(b=k^31;A=h<<4,n=A+f|0,w=i[(n>>2)+1],v=i[(n>>2)+2],s=i[(n>>2)+3],A=e+A|0,I=a,a=i[n>>2],i[A>>
2]=I|a>>>k,i[(A>>2)+1]=w>>>k|t,i[(A>>2)+2]=v>>>k|u,i[(A>>2)+3]=s>>>k|l,a=a<<1<<b,t=w<<1<<b,u=v<<1<<b,l=s<<1<<b,h=h+1|0,(h|0)!=(r|0););e=e+(r<<4)|0,i[e>>2]=a,i[(e>>
2)+1]=t,i[(e>>2)+2]=u,i[(e>>2)+3]=l;return}c=c-16|0;e:{if(e=k>>>0<=128,e){if(e)break e;o()}o()}o()}c=c-16|0,a>>>0<r+1>>>0&&o(),o()}function a0(e,f,r){var b=0,k=0,
a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,s=0,I=0,M=0;t=i[e>>2];i:{if(t>>>0<=6){k=(t|0)==1||(t|0)==4?16:32,l=i[(e>>2)+7],u=128;break i}k=42;e:{if((t|0)==11||(k=34,t>>>
0>10))break e;b=c-16|0,c=b,g[b+3|0]=0,g[b+4|0]=32,g[b+5|0]=48,g[b+6|0]=64,g[b+7|0]=28,g[b+8|0]=28,g[b+9|0]=32,g[b+10|0]=28,g[b+11|0]=32,g[b+12|0]=48,g[b+13|0]=64,
g[b+14|0]=32,g[b+15|0]=64;f:{if(t>>>0<=12){c=b+16|0,b=C[t+(b+3|0)|0];break f}c=c-16|0,o()}k=50-(b>>>1|0)|0}l=i[(e>>2)+7],u=t>>>0>10?31:6}n=i[(e>>2)+4],b=i[(e>>2)+
6]+n|0,l=l+(n>>>0>b>>>0)|0,h=n>>>2|0;i:{e:{if(n>>>0<=511){w=e+1088|0,a=w+(h<<4)|0,s=i[(a>>2)+1],I=i[(a>>2)+2],M=i[(a>>2)+3],v=n<<3,A=-1>>>v^-1,u=u<<(v&24^24),i[a>>
2]=A&i[a>>2]|u,i[(a>>2)+1]=u|A&s,i[(a>>2)+2]=u|A&I,i[(a>>2)+3]=u|A&M;f:{if(!(!n|t0[e+22>>1]!=(n|0))&&(A=16,m0[(e>>2)+1]>1))break f;if(t>>>0<=6){if(a=h+1|0,A=((a+
(k>>>3|0)|0)+k|0)-1&0-k,h>>>0>=A>>>0|A>>>0>128)break e;if(n=(A<<4)+w|0,(a|0)!=(A|0))for(k=(a<<4)+w|0;i[(k>>2)+2]=0,i[(k>>2)+3]=0,i[k>>2]=0,i[(k>>2)+1]=0,k=k+16|
0,(n|0)!=(k|0););if(k=A-2|0,k>>>0>=128)break i;a=(k<<4)+w|0,k=b<<3,b=l<<3|b>>>29,i[a>>2]=b,i[(a>>2)+1]=b,i[(a>>2)+2]=b,i[(a>>2)+3]=b,i[n-16>>2]=k,i[n-12>>2]=k,i[n-
8>>2]=k,i[n-4>>2]=k;break f}if(n>>>0>=508)break i;i[(a>>2)+6]=0,i[(a>>2)+7]=0,i[(a>>2)+4]=0,i[(a>>2)+5]=0,A=h+2&254}D2(e,A,f,r),r=i[(e>>2)+3],f=i[e>>2],f=r>>>(f>>>
0>6?3:(f|0)==1||(f|0)==4?2:3)|0,f=(f>>>0>=12?12:f)&14,w0[e+20>>1]=(f|0)==t0[e+20>>1]?f:0,w0[e+22>>1]=0,i[(e>>2)+4]=r;return}break i}c=c-16|0;e:{f:{if(a>>>0<=128){
if(A>>>0>128)break f;if(a>>>0<=A>>>0)break e;o()}o()}o()}o()}c=c-16|0,o()}function D2(e,f,r,b){var k=0,a=0,A=0;i:{for(;;){k=i[e>>2];e:{if(k>>>0<=6){f:switch(k-1|
0){case 0:case 3:S2(e,a,f,r,b);break e;default:break f}O2(e,a,f,r,b);break e}X2(e,a,f,r,b)}if(A=i[e>>2],A-11>>>0>=4294967292){k=c-16|0,c=k,g[k+3|0]=0,g[k+4|0]=32,
g[k+5|0]=48,g[k+6|0]=64,g[k+7|0]=28,g[k+8|0]=28,g[k+9|0]=32,g[k+10|0]=28,g[k+11|0]=32,g[k+12|0]=48,g[k+13|0]=64,g[k+14|0]=32,g[k+15|0]=64;e:{if(A>>>0<=12){c=k+16|
0,k=C[A+(k+3|0)|0];break e}c=c-16|0,o()}if((k&254)==100)break i}if(a=a+1|0,!(a>>>0<m0[(e>>2)+1]))break}return}o()}function S2(e,f,r,b,k){var a=0,A=0,n=0,t=0,u=0,
l=0,h=0,w=0,v=0,s=0,I=0,M=0,E=0,m=0,B=0,G=0,y=0,d=0,Q=0,Y=0,p=0,Z=0,L=0,x=0,D=0,F=0,P=0,R=0,W=0,U=0,K=0,N=0,q=0,T=0,J=0,S=0,O=0,X=0,z=0,$=0,_=0,i0=0,f0=0,r0=0,b0=0,
k0=0,A0=0,c0=0,u0=0,o0=0,l0=0;for(f0=e+3456|0,r0=e+32|0,i0=f&3,a=r0+(i0<<2)|0,f=0;i[(f<<2)+f0>>2]=i[a+(f<<4)>>2],f=f+1|0,(f|0)!=8;);b0=e+1088|0,N=i[(e>>2)+864],
q=i[(e>>2)+865],T=i[(e>>2)+866],J=i[(e>>2)+867],S=i[(e>>2)+868],O=i[(e>>2)+869],X=i[(e>>2)+870],z=i[(e>>2)+871],k0=i0<<2;i:{for(;;){if(($|0)==128)break i;for(f=
(($<<4)+b0|0)+k0|0,Q=i[f>>2],Y=i[(f>>2)+4],p=i[(f>>2)+8],B=i[(f>>2)+12],x=i[(f>>2)+16],G=i[(f>>2)+20],D=i[(f>>2)+24],y=i[(f>>2)+28],F=i[(f>>2)+32],P=i[(f>>2)+36],
Z=i[(f>>2)+40],R=i[(f>>2)+44],L=i[(f>>2)+48],W=i[(f>>2)+52],I=i[(f>>2)+56],U=i[(f>>2)+60],_=0,a=z,t=X,v=O,f=S,A=J,n=T,h=q,l=N;;){if(u=_<<6,s=((i[(u>>2)+536]+Q|0)+
a|0)+((t^v)&f^t)|0,a=(f<<18|f>>>14)^f,a=(a<<27|a>>>5)^f,w=s+(a<<26|a>>>6)|0,a=w+A|0,A=(a<<18|a>>>14)^a,A=(A<<27|A>>>5)^a,M=(((i[(u>>2)+537]+Y|0)+t|0)+(a&(f^v)^v)|
0)+(A<<26|A>>>6)|0,t=M+n|0,A=(t<<18|t>>>14)^t,A=(A<<27|A>>>5)^t,E=(((i[(u>>2)+538]+p|0)+v|0)+(t&(f^a)^f)|0)+(A<<26|A>>>6)|0,v=E+h|0,A=(v<<18|v>>>14)^v,A=(A<<27|
A>>>5)^v,d=(((i[(u>>2)+539]+B|0)+f|0)+(a^v&(a^t))|0)+(A<<26|A>>>6)|0,A=d+l|0,f=(A<<18|A>>>14)^A,f=(f<<27|f>>>5)^A,m=(l<<23|l>>>9)^l,m=(m<<21|m>>>11)^l,s=m<<30|m>>>
2,m=l|h,h=l&h,n=w+(s+(m&n|h)|0)|0,K=((a+(i[(u>>2)+540]+x|0)|0)+(t^A&(t^v))|0)+(f<<26|f>>>6)|0,f=n+K|0,a=n^(n<<23|n>>>9),a=n^(a<<21|a>>>11),h=M+((a<<30|a>>>2)+(h|
n&m)|0)|0,a=(h<<23|h>>>9)^h,w=(a<<21|a>>>11)^h,a=f^(f<<18|f>>>14),a=f^(a<<27|a>>>5),M=((t+(i[(u>>2)+541]+G|0)|0)+(v^f&(A^v))|0)+(a<<26|a>>>6)|0,a=M+h|0,t=(a<<18|
a>>>14)^a,t=(t<<27|t>>>5)^a,s=w<<30|w>>>2,w=n|h,n=n&h,l=E+(s+(w&l|n)|0)|0,E=((v+(i[(u>>2)+542]+D|0)|0)+(A^a&(f^A))|0)+(t<<26|t>>>6)|0,t=l+E|0,v=(t<<18|t>>>14)^t,
v=(v<<27|v>>>5)^t,m=l^(l<<23|l>>>9),m=l^(m<<21|m>>>11),n=d+((m<<30|m>>>2)+(n|l&w)|0)|0,w=(n<<23|n>>>9)^n,w=(w<<21|w>>>11)^n,s=w<<30|w>>>2,w=n|l,l=n&l,h=K+(s+(w&
h|l)|0)|0,d=(h<<23|h>>>9)^h,d=(d<<21|d>>>11)^h,w=M+((d<<30|d>>>2)+(l|h&w)|0)|0,l=(w<<23|w>>>9)^w,l=(l<<21|l>>>11)^w,s=l<<30|l>>>2,d=h&w,l=h|w,M=E+(s+(d|l&n)|0)|
0,E=(M<<23|M>>>9)^M,E=(E<<21|E>>>11)^M,s=(E<<30|E>>>2)+(d|l&M)|0,l=((A+(i[(u>>2)+543]+y|0)|0)+(f^t&(f^a))|0)+(v<<26|v>>>6)|0,v=s+l|0,l=n+l|0,A=(l<<18|l>>>14)^l,
A=(A<<27|A>>>5)^l,s=h,h=((f+(i[(u>>2)+544]+F|0)|0)+(a^l&(a^t))|0)+(A<<26|A>>>6)|0,f=s+h|0,A=(f<<18|f>>>14)^f,A=(A<<27|A>>>5)^f,E=((a+(i[(u>>2)+545]+P|0)|0)+(t^f&
(l^t))|0)+(A<<26|A>>>6)|0,A=E+w|0,a=(A<<18|A>>>14)^A,a=(a<<27|a>>>5)^A,d=((t+(i[(u>>2)+546]+Z|0)|0)+(l^A&(f^l))|0)+(a<<26|a>>>6)|0,n=d+M|0,a=(n<<18|n>>>14)^n,a=
(a<<27|a>>>5)^n,m=((l+(i[(u>>2)+547]+R|0)|0)+(f^n&(f^A))|0)+(a<<26|a>>>6)|0,l=m+v|0,a=(l<<18|l>>>14)^l,a=(a<<27|a>>>5)^l,t=v^(v<<23|v>>>9),t=v^(t<<21|t>>>11),s=
t<<30|t>>>2,t=v|M,K=t&w,w=v&M,h=h+(s+(K|w)|0)|0,K=((f+(i[(u>>2)+548]+L|0)|0)+(A^l&(A^n))|0)+(a<<26|a>>>6)|0,a=h+K|0,f=h^(h<<23|h>>>9),f=h^(f<<21|f>>>11),f=E+((f<<
30|f>>>2)+(w|t&h)|0)|0,t=(f<<23|f>>>9)^f,w=(t<<21|t>>>11)^f,t=(a<<18|a>>>14)^a,t=(t<<27|t>>>5)^a,E=((A+(i[(u>>2)+549]+W|0)|0)+(n^(n^l)&a)|0)+(t<<26|t>>>6)|0,t=E+
f|0,M=t^(t<<18|t>>>14),s=w<<30|w>>>2,w=f|h,h=f&h,A=d+(s+(w&v|h)|0)|0,v=(M<<27|M>>>5)^t,d=((n+(i[(u>>2)+550]+I|0)|0)+(l^(a^l)&t)|0)+(v<<26|v>>>6)|0,v=A+d|0,M=v^(v<<
18|v>>>14),n=A^(A<<23|A>>>9),n=A^(n<<21|n>>>11),w=m+((n<<30|n>>>2)+(h|A&w)|0)|0,n=(w<<23|w>>>9)^w,n=(n<<21|n>>>11)^w,s=n<<30|n>>>2,h=A&w,n=A|w,A=K+(s+(h|n&f)|0)|
0,f=A^(A<<23|A>>>9),f=(f<<21|f>>>11)^A,n=E+((f<<30|f>>>2)+(h|A&n)|0)|0,f=n^(n<<23|n>>>9),f=(f<<21|f>>>11)^n,m=A&n,E=A|n,h=d+((f<<30|f>>>2)+(m|E&w)|0)|0,f=h^(h<<
23|h>>>9),f=(f<<21|f>>>11)^h,s=(f<<30|f>>>2)+(m|h&E)|0,f=(M<<27|M>>>5)^v,f=((l+(i[(u>>2)+551]+U|0)|0)+((a^t)&v^a)|0)+(f<<26|f>>>6)|0,l=s+f|0,f=f+w|0,(_|0)!=3){_=
_+1|0,u=(B<<21|B>>>11)^B,K=B>>>3|0,w=(G<<21|G>>>11)^G,A0=G>>>3|0,M=(y<<21|y>>>11)^y,c0=y>>>3|0,E=(Z<<21|Z>>>11)^Z,u0=Z>>>3|0,d=(L<<21|L>>>11)^L,o0=L>>>3|0,m=(I<<
21|I>>>11)^I,l0=I>>>3|0,s=Q,Q=(Y<<21|Y>>>11)^Y,s=(s+((Q<<25|Q>>>7)^Y>>>3)|0)+P|0,Q=(I<<30|I>>>2)^I,Q=s+((Q<<15|Q>>>17)^I>>>10)|0,s=y,y=(F<<21|F>>>11)^F,s=Q+(s+((y<<
25|y>>>7)^F>>>3)|0)|0,y=G,G=(D<<21|D>>>11)^D,y=(y+((G<<25|G>>>7)^D>>>3)|0)+I|0,G=B,B=(x<<21|x>>>11)^x,G=(G+((B<<25|B>>>7)^x>>>3)|0)+L|0,B=Y,Y=(p<<21|p>>>11)^p,B=
(B+((Y<<25|Y>>>7)^p>>>3)|0)+Z|0,Y=(U<<30|U>>>2)^U,Y=B+((Y<<15|Y>>>17)^U>>>10)|0,B=Y^(Y<<30|Y>>>2),B=G+((B<<15|B>>>17)^Y>>>10)|0,G=B^(B<<30|B>>>2),G=y+((G<<15|G>>>
17)^B>>>10)|0,y=G^(G<<30|G>>>2),y=s+((y<<15|y>>>17)^G>>>10)|0,s=I,I=(U<<21|U>>>11)^U,s=y+(s+((I<<25|I>>>7)^U>>>3)|0)|0,I=(W<<21|W>>>11)^W,L=(((I<<25|I>>>7)^W>>>
3)+L|0)+G|0,I=(R<<21|R>>>11)^R,Z=(((I<<25|I>>>7)^R>>>3)+Z|0)+B|0,I=(P<<21|P>>>11)^P,p=((K^(u<<25|u>>>7))+p|0)+R|0,u=(Q<<30|Q>>>2)^Q,p=p+((u<<15|u>>>17)^Q>>>10)|
0,u=p^(p<<30|p>>>2),x=(((A0^(w<<25|w>>>7))+x|0)+W|0)+((u<<15|u>>>17)^p>>>10)|0,u=x^(x<<30|x>>>2),D=(((c0^(M<<25|M>>>7))+D|0)+U|0)+((u<<15|u>>>17)^x>>>10)|0,u=D^
(D<<30|D>>>2),F=((((I<<25|I>>>7)^P>>>3)+F|0)+Y|0)+((u<<15|u>>>17)^D>>>10)|0,u=F^(F<<30|F>>>2),Z=Z+((u<<15|u>>>17)^F>>>10)|0,u=Z^(Z<<30|Z>>>2),L=L+((u<<15|u>>>17)^
Z>>>10)|0,u=L^(L<<30|L>>>2),I=s+((u<<15|u>>>17)^L>>>10)|0,u=(Q<<21|Q>>>11)^Q,s=(((u<<25|u>>>7)^Q>>>3)+U|0)+F|0,u=(y<<30|y>>>2)^y,P=((((E<<25|E>>>7)^u0)+P|0)+p|0)+
((u<<15|u>>>17)^y>>>10)|0,u=P^(P<<30|P>>>2),R=((((d<<25|d>>>7)^o0)+R|0)+x|0)+((u<<15|u>>>17)^P>>>10)|0,u=R^(R<<30|R>>>2),W=((((m<<25|m>>>7)^l0)+W|0)+D|0)+((u<<15|
u>>>17)^R>>>10)|0,u=W^(W<<30|W>>>2),U=s+((u<<15|u>>>17)^W>>>10)|0;continue}break}if(N=l+N|0,q=h+q|0,T=n+T|0,J=A+J|0,S=f+S|0,O=v+O|0,X=t+X|0,z=a+z|0,$=$+16|0,!($>>>
0<r>>>0))break}i[(e>>2)+864]=N,i[(e>>2)+865]=q,i[(e>>2)+866]=T,i[(e>>2)+867]=J,i[(e>>2)+868]=S,i[(e>>2)+869]=O,i[(e>>2)+870]=X,i[(e>>2)+871]=z;e:{if(e=b?k:8,e)for(r=
(i0<<2)+(b||r0)|0,f=0,b=e>>>0>8;;){if(b)break e;if(i[r+(f<<4)>>2]=i[(f<<2)+f0>>2],f=f+1|0,(e|0)==(f|0))break}return}c=c-16|0,o()}i[(e>>2)+864]=N,i[(e>>2)+865]=q,
i[(e>>2)+866]=T,i[(e>>2)+867]=J,i[(e>>2)+868]=S,i[(e>>2)+869]=O,i[(e>>2)+870]=X,i[(e>>2)+871]=z,c=c-16|0,o()}function O2(e,f,r,b,k){var a=0,A=0,n=0,t=0,u=0,l=0,
h=0,w=0,v=0,s=0,I=0,M=0,E=0,m=0,B=0,G=0,y=0,d=0,Q=0,Y=0,p=0,Z=0,L=0,x=0,D=0,F=0,P=0,R=0,W=0,U=0,K=0,N=0,q=0,T=0,J=0,S=0,O=0,X=0,z=0,$=0,_=0,i0=0,f0=0,r0=0,b0=0,
k0=0,A0=0,c0=0,u0=0,o0=0,l0=0,v0=0,g0=0,I0=0,C0=0,M0=0,E0=0,B0=0,G0=0,y0=0,d0=0,Q0=0,Y0=0,Z0=0,p0=0,H0=0,L0=0,x0=0,D0=0,F0=0,R0=0,W0=0,V0=0,q0=0,O0=0,X0=0,z0=0,
$0=0,_0=0,i2=0,f2=0,r2=0,a2=0,b2=0,t2=0,E2=0,m2=0,B2=0,P2=0,R2=0;for(q0=e+3776|0,O0=e+32|0,p0=f&3,a=p0<<2;l=a+((Y<<5)+O0|0)|0,f=i[l>>2],A=(Y<<3)+q0|0,i[A>>2]=i[(l>>
2)+4],i[(A>>2)+1]=f,Y=Y+1|0,(Y|0)!=8;);P2=e+1088|0,t=e,q=i[(e>>2)+944],u0=i[(e>>2)+945],T=i[(e>>2)+946],o0=i[(e>>2)+947],J=i[(e>>2)+948],l0=i[(e>>2)+949],S=i[(e>>
2)+950],v0=i[(e>>2)+951],O=i[(e>>2)+952],g0=i[(e>>2)+953],X=i[(e>>2)+954],I0=i[(e>>2)+955],z=i[(e>>2)+956],C0=i[(e>>2)+957],$=i[(e>>2)+958],M0=i[(e>>2)+959],R2=
p0<<2;i:{e:{f:{for(;;){if((B0|0)==128)break f;for(a=((B0<<4)+P2|0)+R2|0,f=i[a>>2],A=0,H0=A|i[(a>>2)+4],h=f,_=i[(a>>2)+12],x=i[(a>>2)+8],i0=i[(a>>2)+20],D=i[(a>>
2)+16],f0=i[(a>>2)+28],m=i[(a>>2)+24],b0=i[(a>>2)+36],E0=i[(a>>2)+32],X0=i[(a>>2)+44],z0=i[(a>>2)+40],$0=i[(a>>2)+52],_0=i[(a>>2)+48],i2=i[(a>>2)+60],f2=i[(a>>2)+
56],r2=i[(a>>2)+68],a2=i[(a>>2)+64],B=i[(a>>2)+76],u=i[(a>>2)+72],G0=i[(a>>2)+84],L0=i[(a>>2)+80],y0=i[(a>>2)+92],x0=i[(a>>2)+88],d0=i[(a>>2)+100],D0=i[(a>>2)+96],
b2=i[(a>>2)+108],t2=i[(a>>2)+104],f=i[(a>>2)+112],L=i[(a>>2)+116],e=i[(a>>2)+120],s=i[(a>>2)+124],Y=0,F0=0,E2=0,R0=0,m2=0,K=0,M=0,k0=0,w=0,p=$,a=M0,Z=z,F=C0,E=X,
P=I0,G=O,W=g0,I=S,A=v0,v=J,l=l0,n=T,Q=o0,y=q,d=u0;W0=B,B2=u,Q0=L,A0=f,V0=s,c0=e,U=Y<<5,e=U,u=i[(e>>2)+606],f=u+f0|0,e=i[(e>>2)+607]+m|0,e=(e+(f>>>0<u>>>0)|0)+W|
0,s=f,f=f+G|0,e=e+(s>>>0>f>>>0)|0,R=f,L=e,B=I,u=A,e=i[(U>>2)+600],A=e+H0|0,f=i[(U>>2)+601]+h|0,e=(f+(e>>>0>A>>>0)|0)+a|0,f=A+p|0,e=((P^F)&W^F)+(e+(f>>>0<A>>>0)|
0)|0,a=(E^Z)&G^Z,f=a+f|0,s=f,a=e+(f>>>0<a>>>0)|0,A=W,f=A>>>23|0,I=(A<<9|G>>>23)^G,f=(f|G<<9)^A,p=I<<28,e=f,f=e>>>4|0,I=(e<<28|I>>>4)^G,f=(f|p)^A,p=I<<18,e=f,f=e>>>
14|0,W=e<<18|I>>>14,I=W+s|0,e=(f|p)+a|0,f=u,u=e+(I>>>0<W>>>0)|0,e=f+u|0,p=I+B|0,e=e+(p>>>0<I>>>0)|0,a=e,f=i[(U>>2)+604],B=f+i0|0,e=i[(U>>2)+605]+D|0,f=(e+(f>>>0>
B>>>0)|0)+P|0,e=E+B|0,f=f+(e>>>0<B>>>0)|0,Y0=e,B=f,s=A,r0=v,N=l,l=i[(U>>2)+602],f=l+_|0,e=i[(U>>2)+603]+x|0,e=(e+(f>>>0<l>>>0)|0)+F|0,A=f,f=f+Z|0,e=e+(A>>>0>f>>>
0)|0,A=(E^G)&p^E,l=A+f|0,f=((s^P)&a^P)+e|0,F=l,A=f+(A>>>0>l>>>0)|0,f=(p<<9|a>>>23)^a,Z=(a<<9|p>>>23)^p,l=Z<<28,E=(f<<28|Z>>>4)^p,f=(f>>>4|l)^a,Z=E<<18,e=f>>>14|
0,f=f<<18|E>>>14,l=f+F|0,e=(e|Z)+A|0,A=e+(f>>>0>l>>>0)|0,e=A+N|0,Z=l+v|0,F=e+(Z>>>0<l>>>0)|0,f=(F&(a^s)^s)+B|0,P=(G^p)&Z^G,E=P+Y0|0,G=E,E=f+(E>>>0<P>>>0)|0,f=(Z<<
9|F>>>23)^F,v=(F<<9|Z>>>23)^Z,P=v<<28,v=(f<<28|v>>>4)^Z,f=(f>>>4|P)^F,P=v<<18,e=f>>>14|0,f=f<<18|v>>>14,v=f+G|0,e=(e|P)+E|0,B=e+(f>>>0>v>>>0)|0,e=B+Q|0,E=n+v|0,
e=e+(E>>>0<v>>>0)|0,s=(p^Z)&E^p,G=s+R|0,P=e,f=(e&(a^F)^a)+L|0,f=f+(s>>>0>G>>>0)|0,s=G,G=f,f=(E<<9|e>>>23)^e,L=(e<<9|E>>>23)^E,W=L<<28,L=(f<<28|L>>>4)^E,f=(f>>>4|
W)^e,W=L<<18,e=f>>>14|0,L=f<<18|L>>>14,f=L+s|0,e=(e|W)+G|0,L=e+(f>>>0<L>>>0)|0,e=d+L|0,G=f+y|0,W=e+(G>>>0<y>>>0)|0,s=f,U=v,v=A,f=(y<<27|d>>>5)^d,R=(d<<27|y>>>5)^
y,A=R<<26,R=(f<<26|R>>>6)^y,f=(f>>>6|A)^d,A=R<<4,Z0=f<<4|R>>>28,R=n&y,e=r0,r0=n|y,Y0=R|e&r0,n=Z0+Y0|0,Z0=Q&d,e=N,N=Q|d,f=(f>>>28|A)+(Z0|e&N)|0,e=(f+(n>>>0<Y0>>>
0)|0)+u|0,I=n+I|0,A=e+(I>>>0<n>>>0)|0,f=I<<27,n=(A<<27|I>>>5)^I,e=(A>>>5|f)^A,Q=n<<26,f=e,e=e>>>6|0,n=(f<<26|n>>>6)^I,e=(e|Q)^A,Q=n<<4,f=e,e=e>>>28|0,f=f<<4|n>>>
28,n=I&r0|R,f=f+n|0,e=(e|Q)+(A&N|Z0)|0,e=(e+(f>>>0<n>>>0)|0)+v|0,v=f+l|0,l=e+(v>>>0<f>>>0)|0,f=l^(v<<27|l>>>5),n=(l<<27|v>>>5)^v,Q=n<<26,n=(f<<26|n>>>6)^v,f=(f>>>
6|Q)^l,Q=n<<4,u=I&v,N=I|v,y=u|N&y,n=y+(f<<4|n>>>28)|0,r0=A&l,R=A|l,f=(f>>>28|Q)+(r0|R&d)|0,e=(f+(n>>>0<y>>>0)|0)+B|0,f=n,n=n+U|0,Q=e+(f>>>0>n>>>0)|0,f=n<<27,d=(Q<<
27|n>>>5)^n,e=(Q>>>5|f)^Q,y=d<<26,f=e,e=e>>>6|0,d=(f<<26|d>>>6)^n,e=(e|y)^Q,y=d<<4,f=e,e=e>>>28|0,f=f<<4|d>>>28,d=n&N|u,f=f+d|0,e=(e|y)+(Q&R|r0)|0,e=(e+(f>>>0<d>>>
0)|0)+L|0,y=f+s|0,d=e+(y>>>0<f>>>0)|0,Y>>>0<=15&&(f=m,m=(f<<25|f0>>>7)^f0,M=(f0<<25|f>>>7)^f,w=m<<31,m=M<<31|m>>>1,u=M>>>1|w,m=(f<<25|f0>>>7)^m,w=m+i0|0,M=f,f=(f>>>
7^u)+D|0,e=x0+(f+(w>>>0<m>>>0)|0)|0,f=w+y0|0,e=e+(f>>>0<y0>>>0)|0,K=f,m=e,f=_<<25,w=x,u=(w<<25|_>>>7)^_,e=(w>>>7|f)^w,x=u<<31,f=e,e=e>>>1|0,f=f<<31|u>>>1,u=e|x,
x=w,e=w>>>7|0,w=(w<<25|_>>>7)^f,f=w+H0|0,e=(e^u)+h|0,e=B2+(e+(f>>>0<w>>>0)|0)|0,f=f+W0|0,e=e+(f>>>0<W0>>>0)|0,k0=f,w=e,f=Q0,h=f<<22,f=(A0<<22|f>>>10)^A0,u=(A0>>>
10|h)^Q0,h=u<<13,e=f>>>19|0,u=(f<<13|u>>>19)^(A0<<26|Q0>>>6),k0=u+k0|0,f=((e|h)^A0>>>6)+w|0,h=k0,w=f+(u>>>0>h>>>0)|0,e=w&1023,f=h,u=f^(f<<22|w>>>10),f=(e<<22|f>>>
10)^w,h=u<<13,e=f>>>19|0,f=f<<13|u>>>19,e=e|h,h=(w<<26|k0>>>6)^f,R0=h+K|0,e=(w>>>6^e)+m|0,m2=e+(h>>>0>R0>>>0)|0,s=E0<<25,h=(s|b0>>>7)^b0,B=E0>>>7|0,f=(B|b0<<25)^
E0,m=h<<31,e=f,f=e>>>1|0,e=e<<31|h>>>1,m=f|m,h=(b0>>>7|s)^e,f=h+f0|0,e=(m^B)+M|0,e=D0+(e+(f>>>0<h>>>0)|0)|0,f=f+d0|0,e=e+(f>>>0<d0>>>0)|0,u=f,m=e,M=D,s=M<<25,h=
(s|i0>>>7)^i0,B=M>>>7|0,f=(B|i0<<25)^M,D=h<<31,e=f,f=e>>>1|0,e=e<<31|h>>>1,D=f|D,M=(i0>>>7|s)^e,f=M+_|0,e=(B^D)+x|0,e=L0+(e+(f>>>0<M>>>0)|0)|0,f=f+G0|0,e=e+(f>>>
0<G0>>>0)|0,h=f,M=e,f=V0,e=c0<<22|f>>>10,D=(f<<22|c0>>>10)^f,f=e^c0,x=D<<13,e=f,f=e>>>19|0,e=e<<13|D>>>19,f=f|x,x=(c0<<26|V0>>>6)^e,K=x+h|0,e=(c0>>>6^f)+M|0,M=e+
(x>>>0>K>>>0)|0,f=M&1023,e=K,f=f<<22|e>>>10,e=e<<22,D=(M>>>10|e)^K,e=f^M,x=D<<13,f=e,e=e>>>19|0,f=(f<<13|D>>>19)^(M<<26|K>>>6),F0=f+u|0,e=((e|x)^M>>>6)+m|0,E2=e+
(f>>>0>F0>>>0)|0),s=F0,e=E2,H0=b0,h=E0,_=X0,x=z0,i0=$0,D=_0,f0=i2,m=f2,L=R0,f=m2,B=b2,u=t2,b0=r2,E0=a2,X0=W0,z0=B2,$0=G0,_0=L0,i2=y0,f2=x0,r2=d0,a2=D0,G0=Q0,L0=
A0,y0=V0,x0=c0,d0=k0,D0=w,b2=K,t2=M,Y=Y+1|0,(Y|0)!=20;);if(e=d+u0|0,f=q,q=y+q|0,u0=e+(f>>>0>q>>>0)|0,f=Q+o0|0,e=T,T=n+T|0,o0=f+(e>>>0>T>>>0)|0,e=l+l0|0,f=J,J=v+
J|0,l0=e+(f>>>0>J>>>0)|0,e=A+v0|0,f=S,S=I+S|0,v0=e+(f>>>0>S>>>0)|0,e=W+g0|0,f=O,O=G+O|0,g0=e+(f>>>0>O>>>0)|0,e=P+I0|0,f=X,X=E+X|0,I0=e+(f>>>0>X>>>0)|0,f=F+C0|0,
e=z,z=Z+z|0,C0=f+(e>>>0>z>>>0)|0,e=a+M0|0,f=$,$=p+$|0,M0=e+(f>>>0>$>>>0)|0,B0=B0+32|0,!(B0>>>0<r>>>0))break}i[(t>>2)+944]=q,i[(t>>2)+945]=u0,i[(t>>2)+946]=T,i[(t>>
2)+947]=o0,i[(t>>2)+948]=J,i[(t>>2)+949]=l0,i[(t>>2)+950]=S,i[(t>>2)+951]=v0,i[(t>>2)+952]=O,i[(t>>2)+953]=g0,i[(t>>2)+954]=X,i[(t>>2)+955]=I0,i[(t>>2)+956]=z,i[(t>>
2)+957]=C0,i[(t>>2)+958]=$,i[(t>>2)+959]=M0;a:{if(f=b?k:16,k=f>>>1|0,k)for(b=b||O0,Y=0,a=p0<<2;;){if((Y|0)==8)break a;if(r=Y<<1,r>>>0>f>>>0)break e;if((f|0)==(r|
0)||(l=(Y<<3)+q0|0,e=i[l>>2],A=a+(b+(r<<4)|0)|0,i[A>>2]=i[(l>>2)+1],(f-r|0)==1))break i;if(i[(A>>2)+4]=e,Y=Y+1|0,(k|0)==(Y|0))break}return}break i}i[(t>>2)+944]=
q,i[(t>>2)+945]=u0,i[(t>>2)+946]=T,i[(t>>2)+947]=o0,i[(t>>2)+948]=J,i[(t>>2)+949]=l0,i[(t>>2)+950]=S,i[(t>>2)+951]=v0,i[(t>>2)+952]=O,i[(t>>2)+953]=g0,i[(t>>2)+
954]=X,i[(t>>2)+955]=I0,i[(t>>2)+956]=z,i[(t>>2)+957]=C0,i[(t>>2)+958]=$,i[(t>>2)+959]=M0;break i}c=c-16|0;e:{if(e=f>>>0>=r>>>0,e){if(e)break e;o()}o()}o()}c=c-
16|0,o()}function X2(e,f,r,b,k){var a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,s=0,I=0,M=0,E=0,m=0;u=i[e>>2];i:{if(u>>>0<=6){l=(u|0)==1||(u|0)==4?16:32;break i}if(l=42,
(u|0)==11||(l=34,u>>>0>10))break i;a=c-16|0,c=a,g[a+3|0]=0,g[a+4|0]=32,g[a+5|0]=48,g[a+6|0]=64,g[a+7|0]=28,g[a+8|0]=28,g[a+9|0]=32,g[a+10|0]=28,g[a+11|0]=32,g[a+
12|0]=48,g[a+13|0]=64,g[a+14|0]=32,g[a+15|0]=64;e:{if(u>>>0<=12){c=a+16|0,a=C[u+(a+3|0)|0];break e}c=c-16|0,o()}l=50-(a>>>1|0)|0}t=3136,h=e+3136|0;i:{if(!(i[(e>>
2)+6]|i[(e>>2)+7])){for(;;)if(a=e+t|0,i[a>>2]=0,i[(a>>2)+1]=0,t=t+8|0,(t|0)==3336)break i}for(w=e+32|0,t=0,A=(f&3)<<2;n=A+(w+(t<<5)|0)|0,a=i[n>>2],u=(t<<3)+h|0,
i[u>>2]=i[(n>>2)+4],i[(u>>2)+1]=a,t=t+1|0,(t|0)!=25;);}i:{e:{if(r>>>0<129){f:{a:{if(r)for(s=e+1088|0,M=(l>>>1|0)-1|0,v=(M<<3)+h|0,E=(f&3)<<2;;){if(I=r>>>0<l>>>0?
r:l,a=I>>>1|0,a)for(m=a>>>0>=25?25:a,t=0;u=(t<<3)+h|0,w=i[(u>>2)+1],n=((t<<5)+s|0)+E|0,A=i[n>>2],a=A&16711935,A=a<<24|a>>>8|(A<<8|A>>>24)&16711935,a=(A>>>1^A)&572662306,
A=(a<<1|a)^A,a=(A>>>2^A)&202116108,A=(a<<2|a)^A,a=(A>>>4^A)&15728880,A=(a<<4|a)^A,a=(A>>>8^A)&65280,A=(a<<8|a)^A,n=i[(n>>2)+4],a=n&16711935,n=a<<24|a>>>8|(n<<8|
n>>>24)&16711935,a=(n>>>1^n)&572662306,n=(a<<1|a)^n,a=(n>>>2^n)&202116108,n=(a<<2|a)^n,a=(n>>>4^n)&15728880,n=(a<<4|a)^n,a=(n>>>8^n)&65280,n=(a<<8|a)^n,a=A>>>16|
n&-65536,i[u>>2]=i[u>>2]^(A&65535|n<<16),i[(u>>2)+1]=a^w,t=t+1|0,(m|0)!=(t|0););if(r=r-I|0,!r&&b)break a;if(s=(I<<4)+s|0,s2(h,0),!r)break}if(!b)break f;break e}
if(M>>>0<=24){e=i[(v>>2)+1]^-2147483648,i[v>>2]=i[v>>2],i[(v>>2)+1]=e,s2(h,k>>>0<11);break e}c=c-16|0,o()}for(k=e+32|0,t=0,b=(f&3)<<2;f=(t<<3)+h|0,e=i[f>>2],r=i[(f>>
2)+1],f=b+(k+(t<<5)|0)|0,i[f>>2]=r,i[(f>>2)+4]=e,t=t+1|0,(t|0)!=25;);break i}c=c-16|0,r>>>0>128&&o(),o()}for(n=(f&3)<<2;;){if(w=k>>>0<l>>>0?k:l,k=k-w|0,e=w>>>1|
0,e)for(u=e>>>0>=25?25:e,t=0;e=(t<<3)+h|0,f=i[e>>2],a=n+((t<<5)+b|0)|0,e=i[(e>>2)+1],r=(f^e<<8)&65280,A=(r<<8|r)^(f&65535|e<<16),r=(A>>>4^A)&15728880,A=(r<<4|r)^
A,r=(A>>>2^A)&202116108,A=(r<<2|r)^A,r=(A>>>1^A)&572662306,A=(r<<1|r)^A,r=A&16711935,i[a>>2]=r<<24|r>>>8|(A<<8|A>>>24)&16711935,r=f>>>16|0,f=(r^e>>>8)&65280,f=(f<<
8|f)^(r|e&-65536),e=(f>>>4^f)&15728880,f=(e<<4|e)^f,e=(f>>>2^f)&202116108,f=(e<<2|e)^f,e=(f>>>1^f)&572662306,f=(e<<1|e)^f,e=f&16711935,i[(a>>2)+4]=e<<24|e>>>8|(f<<
8|f>>>24)&16711935,t=t+1|0,(u|0)!=(t|0););if(!k)break i;b=(w<<4)+b|0,s2(h,0)}}}function s2(e,f){var r=0,b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,s=0,I=0,M=0,
E=0,m=0,B=0,G=0,y=0,d=0,Q=0,Y=0,p=0,Z=0,L=0,x=0,D=0,F=0,P=0,R=0,W=0,U=0,K=0,N=0,q=0,T=0,J=0,S=0,O=0,X=0,z=0,$=0,_=0,i0=0,f0=0,r0=0,b0=0,k0=0,A0=0,c0=0,u0=0,o0=0,
l0=0,v0=0,g0=0,I0=0,C0=0,M0=0,E0=0,B0=0,G0=0,y0=0,d0=0,Q0=0,Y0=0,Z0=0,p0=0,H0=0,L0=0,x0=0,D0=0,F0=0,R0=0,W0=0,V0=0,q0=0,O0=0,X0=0,z0=0,$0=0,_0=0,i2=0,f2=0,r2=0,
a2=0,b2=0,t2=0;c0=i[(e>>2)+40]^-1,t=i[(e>>2)+30],g0=i[(e>>2)+20],s=i[e>>2],I0=i[(e>>2)+10],u0=c0^(t^(g0^(s^I0))),C0=i[(e>>2)+41]^-1,L=i[(e>>2)+31],M0=i[(e>>2)+21],
o0=i[(e>>2)+1],E0=i[(e>>2)+11],f0=C0^(L^(M0^(o0^E0))),x=i[(e>>2)+42],B0=i[(e>>2)+32],a=i[(e>>2)+22],D=i[(e>>2)+12],F=i[(e>>2)+2]^-1,l0=x^(B0^(a^(D^F))),R0=i[(e>>
2)+43],G0=i[(e>>2)+33],y0=i[(e>>2)+23],P=i[(e>>2)+13],R=i[(e>>2)+3]^-1,d=R0^(G0^(y0^(P^R))),d0=i[(e>>2)+44],W=i[(e>>2)+34]^-1,k=i[(e>>2)+24]^-1,B=i[(e>>2)+14],r0=
i[(e>>2)+4]^-1,I=d0^(W^(k^(B^r0))),Q0=i[(e>>2)+45],W0=i[(e>>2)+35]^-1,b0=i[(e>>2)+25]^-1,Y0=i[(e>>2)+15],G=i[(e>>2)+5]^-1,u=Q0^(W0^(b0^(Y0^G))),k0=i[(e>>2)+46],
A=i[(e>>2)+36],y=i[(e>>2)+26],U=i[(e>>2)+6],Z0=i[(e>>2)+16]^-1,l=k0^(A^(y^(U^Z0))),p0=i[(e>>2)+47],K=i[(e>>2)+37],H0=i[(e>>2)+27],N=i[(e>>2)+7],L0=i[(e>>2)+17]^
-1,h=p0^(K^(H0^(N^L0))),M=i[(e>>2)+48],w=i[(e>>2)+38],q=i[(e>>2)+28],E=i[(e>>2)+8],T=i[(e>>2)+18],Q=M^(w^(q^(E^T))),v=i[(e>>2)+49],x0=i[(e>>2)+39],J=i[(e>>2)+29],
v0=i[(e>>2)+9],Y=i[(e>>2)+19],n=v^(x0^(J^(v0^Y)));i:{for(;;){if(b=s,r=d,s=r,S=(0|(r<<1|r>>>31))^Q,b=b^S,O=n^l0,r=O^o0,X=r,A0=b,z=(u<<1|u>>>31)^u0,b=z^D,d=b<<22|
b>>>10,$=f0,m=I^$,r=m^P,b=r<<22|r>>>10,D0=s^l,s=D0^b0,V0=h,p=(h<<1|h>>>31)^l0,r=p^k,r=r<<21|r>>>11,h=s<<22|s>>>10,s=i[(q0>>2)+488]^(h|d)^A0,k=r,o0=i[(q0>>2)+489]^
(r|b)^X,f0=b,_=u^Q,b=_^K,Z=(n<<1|n>>>31)^I,r=Z^A,r=r<<10|r>>>22,b=b<<11|b>>>21,O0=(b|h^-1)^d,X0=(k^-1|r)^f0,i0=($<<1|$>>>31)^l,n=i0^M,n=n<<7|n>>>25,K=n&b^h,A=r,
F0=u0^V0,r=F0^v,r=r<<7|r>>>25,M=A&r^k,z0=(n|A0)^b,$0=(r|X)^A,A0=d&A0^n,X=f0&X^r,f&&(f2|0)==23)break i;if(f2=f2+1|0,b0=S^c0,v=O^C0,r2=z^x,a2=m^R0,b=p^r0,_0=b<<31|
b>>>1,b=J^F0,h=b<<20|b>>>12,k=h,r=G^D0,n=r<<31|r>>>1,r=i0^q,A=r<<19|r>>>13,r=Z^Z0,J=r<<27|r>>>5,Q=J^-1,r=n^A&Q,C0=r,b=_^L0,b2=b<<28|b>>>4,x=b2^-1,c0=x&k^_0,r=E^
i0,r=r<<13|r>>>19,b=v0^F0,i2=b<<14|b>>>18,b=S^I0,d=b<<18|b>>>14,k=a^z,l0=k<<5|k>>>27,V0=i2^d&l0,r0=r,r=O^E0,b=r<<18|r>>>14,r=m^y0,E=r<<5|r>>>27,r=r0^b&E,t2=r,f0=
r,k=U^Z,k=k<<14|k>>>18,r=N^_,U=r<<14|r>>>18,N=k,k=i0^T,I=k<<10|k>>>22,r=Y^F0,k=r<<10|r>>>22,r=S^g0,r=r<<1|r>>>31,a=O^M0,D=a<<2|a>>>30,I0=(D|I)^N,a=m^R,Y=a<<1|a>>>
31,a=B^p,l=a<<3|a>>>29,u0=_^H0,P=u0<<13|u0>>>19,g0=Y^(l|P),u0=c0^(I0^s^g0^V0),$=r,E0=(r|k)^U,F=z^F,r=D0^Y0,a=r<<3|r>>>29,r=y^Z,u=r<<12|r>>>20,M0=F^(a|u),f0=C0^(E0^
o0^M0^f0),B=Q,Q=A,A=L^O,L=A<<21|A>>>11,r=t^S,A=r<<20|r>>>12,r=(A|Q)^B,R0=r,x=(L|h)^x,y=r,v0=a,q=l,l=P,a=w^i0,G=a<<4|a>>>28,a=q^l&G,r=F0^x0,w=r<<4|r>>>28,r=w&u^v0,
y0=r,S=k,r=z^B0,r=r<<22|r>>>10,z=b,T=I,I=D,k=m^G0,B=k<<23|k>>>9,D=T^I&B,O=d,b=l0,k=D0^W0,m=k<<8|k>>>24,B0=O^(b|m),l0=D^O0^a^B0^x,t=r,P=r&$^S,r=p^W,k=r<<7|r>>>25,
G0=(k|E)^z,d=y0^(P^X0)^G0^y,W=Z^k0,Z=W<<28|W>>>4,y=m^-1,W=(Z|y)^b,r=_^p0,R=r<<28|r>>>4,m=k^-1,r=(R|m)^E,W0=r,k0=r,r=v<<9|v>>>23,v=b0<<9|b0>>>23,_=G^-1,k=v&_^l,G=
r,i0=w^-1,r=r&i0^u,b0=r,u=r,E=M,M=t,r=p^d0,r=r<<30|r>>>2,b=K,l=B,t=D0^Q0,p=t<<31|t>>>1,B=(l|p^-1)^I,I=b^B^k^W,t=r,Y0=(r^-1|M)^$,u=Y0^E^u^k0,$=A,w=r2<<1|r2>>>31,
d0=w&L^h,I=d0^I,r=a2<<1|a2>>>31,Q0=r&A^Q,u=Q0^u,k0=(w|_0)^L,A=Z&i2^y,y=(v|Y)^_,Z0=(N|p)^l,l=k0^(A^(y^(Z0^z0))),p0=(r|n)^$,K=R&r0^m,H0=(G|F)^i0,L0=(t|U)^M,h=p0^(K^
(H0^(L0^$0))),M=_0&b2^w,w=(O|i2)^Z,q=Y&q^v,T=N&T^p,Q=M^(w^(q^(T^A0))),v=n&J^r,x0=(z|r0)^R,J=F&v0^G,Y=U&S^t,n=v^(x0^(J^(Y^X))),F=O0,R=X0,r0=b,G=E,U=z0,N=$0,E=A0,
v0=X,t=V0,L=t2,q0=q0+8|0,(q0|0)==192)break}i[e>>2]=s,i[(e>>2)+1]=o0,i[(e>>2)+2]=F^-1,i[(e>>2)+3]=R^-1,i[(e>>2)+4]=b^-1,i[(e>>2)+5]=G^-1,i[(e>>2)+6]=U,i[(e>>2)+7]=
N,i[(e>>2)+8]=E,i[(e>>2)+9]=X,i[(e>>2)+10]=I0,i[(e>>2)+11]=E0,i[(e>>2)+12]=D,i[(e>>2)+13]=P,i[(e>>2)+14]=B,i[(e>>2)+15]=Y0,i[(e>>2)+16]=Z0^-1,i[(e>>2)+17]=L0^-1,
i[(e>>2)+18]=T,i[(e>>2)+19]=Y,i[(e>>2)+20]=g0,i[(e>>2)+21]=M0,i[(e>>2)+22]=a,i[(e>>2)+23]=y0,i[(e>>2)+24]=k^-1,i[(e>>2)+25]=b0^-1,i[(e>>2)+26]=y,i[(e>>2)+27]=H0,
i[(e>>2)+28]=q,i[(e>>2)+29]=J,i[(e>>2)+30]=t,i[(e>>2)+31]=L,i[(e>>2)+32]=B0,i[(e>>2)+33]=G0,i[(e>>2)+34]=W^-1,i[(e>>2)+35]=W0^-1,i[(e>>2)+36]=A,i[(e>>2)+37]=K,i[(e>>
2)+38]=w,i[(e>>2)+39]=x0,i[(e>>2)+40]=c0^-1,i[(e>>2)+41]=C0^-1,i[(e>>2)+42]=x,i[(e>>2)+43]=R0,i[(e>>2)+44]=d0,i[(e>>2)+45]=Q0,i[(e>>2)+46]=k0,i[(e>>2)+47]=p0,i[(e>>
2)+48]=M,i[(e>>2)+49]=v;return}i[e>>2]=s,i[(e>>2)+1]=o0,i[(e>>2)+2]=O0^-1,i[(e>>2)+3]=X0^-1,i[(e>>2)+4]=K^-1,i[(e>>2)+5]=M^-1,i[(e>>2)+6]=z0,i[(e>>2)+7]=$0,i[(e>>
2)+8]=A0,i[(e>>2)+9]=X}function n2(e,f,r){var b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0;t=i[(e>>2)+2];i:{e:{if(t>>>0>3||(k=t0[e+20>>1],(k|0)!=(r&6))||(b=i[e>>
2],b>>>0>6))break e;f:switch(b-1|0){case 0:case 3:break f;default:break e}if(!k)break i;for(w=e+1088|0,v=k>>>0>=128?128:k,k=0,b=0;a=b,b=u<<4,A=b+w|0,n=f+b|0,b=a|
i[A>>2]^i[n>>2],l=i[(A>>2)+1]^i[(n>>2)+1]|l,k=i[(A>>2)+2]^i[(n>>2)+2]|k,h=i[(A>>2)+3]^i[(n>>2)+3]|h,u=u+1|0,(v|0)!=(u|0););if(b=b?0:-2147483648,k=k?0:-2147483648,
(b&k)==-2147483648?a=((l?0:-2147483648)&(h?0:-2147483648))==-2147483648:a=0,a)break i}i[(e>>2)+3]=t,i[(e>>2)+5]=0}i[(e>>2)+4]=t,e0(e,f,r),i[(e>>2)+3]=i[(e>>2)+4]}
function u2(e){var f=0,r=0,b=0,k=0,a=0,A=0,n=0;b=i[(e>>2)+4];i:{r=i[e>>2];e:{if(r>>>0<=6){f=(r|0)==1||(r|0)==4?16:32;break e}if(f=42,(r|0)==11||(f=34,r>>>0>10))
break e;f=c-16|0,c=f,g[f+3|0]=0,g[f+4|0]=32,g[f+5|0]=48,g[f+6|0]=64,g[f+7|0]=28,g[f+8|0]=28,g[f+9|0]=32,g[f+10|0]=28,g[f+11|0]=32,g[f+12|0]=48,g[f+13|0]=64,g[f+
14|0]=32,g[f+15|0]=64;f:{if(r>>>0<=12){c=f+16|0,f=C[r+(f+3|0)|0];break f}c=c-16|0,o()}if(f=f>>>1|0,(f|0)==50)break i;f=50-f|0}r=b>>>2|0,f=(r>>>0)%(f>>>0)|0;e:{if((f|
0)!=(r|0)){for(b=0,a=r-f|0,D2(e,a,0,0),n=e+1088|0;;){if(r=b+a|0,r>>>0>=128)break e;if(r=(r<<4)+n|0,A=i[(r>>2)+1],k=(b<<4)+n|0,i[k>>2]=i[r>>2],i[(k>>2)+1]=A,A=i[(r>>
2)+3],i[(k>>2)+2]=i[(r>>2)+2],i[(k>>2)+3]=A,r=f>>>0>b>>>0,b=b+1|0,!r)break}b=i[(e>>2)+7],f=a<<2,r=f+i[(e>>2)+6]|0,b=b+(r>>>0<f>>>0)|0,i[(e>>2)+6]=r,i[(e>>2)+7]=
b,b=i[(e>>2)+4]-f|0,i[(e>>2)+4]=b}i[(e>>2)+2]=b,i[(e>>2)+3]=b,i[(e>>2)+5]=0;return}c=c-16|0,o()}o()}function e2(e,f,r,b){var k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,
v=0,s=0,I=0,M=0,E=0,m=0,B=0,G=0,y=0,d=0,Q=0,Y=0,p=0,Z=0,L=0;k=c-112|0,c=k,y=i[f>>2],d=i[(f>>2)+1],Q=i[(f>>2)+2],Y=i[(f>>2)+3],a=i[(f>>2)+4],A=i[(f>>2)+5],n=i[(f>>
2)+6],t=i[(f>>2)+7],u=i[(f>>2)+8],l=i[(f>>2)+9],h=i[(f>>2)+10],w=i[(f>>2)+11],f=i[(b>>2)+12],v=i[b>>2],s=i[(b>>2)+1],I=i[(b>>2)+2],M=i[(b>>2)+3],E=i[(b>>2)+4],m=
i[(b>>2)+5],B=i[(b>>2)+6],G=i[(b>>2)+7],p=i[(b>>2)+8],Z=i[(b>>2)+9],L=i[(b>>2)+10],b=i[(b>>2)+11];i:{if(!e){i[k>>2]=y,i[(k>>2)+1]=d,i[(k>>2)+2]=Q,i[(k>>2)+3]=Y,
i[(k>>2)+4]=0,i[(k>>2)+5]=0,i[(k>>2)+6]=0,i[(k>>2)+7]=0,i[(k>>2)+8]=a,i[(k>>2)+9]=A,i[(k>>2)+10]=n,i[(k>>2)+11]=t,i[(k>>2)+12]=u,i[(k>>2)+13]=l,i[(k>>2)+14]=h,i[(k>>
2)+15]=w,i[(k>>2)+16]=f,i[(k>>2)+17]=f,i[(k>>2)+18]=f,i[(k>>2)+19]=f,i[(k>>2)+20]=v,i[(k>>2)+21]=s,i[(k>>2)+22]=I,i[(k>>2)+23]=M,i[(k>>2)+24]=E,i[(k>>2)+25]=m,i[(k>>
2)+26]=B,i[(k>>2)+27]=G,n2(r,k,7),i[k>>2]=p>>>16,i[(k>>2)+1]=Z>>>16,i[(k>>2)+2]=L>>>16,i[(k>>2)+3]=b>>>16,s0(r,k,2),i[(r>>2)+3]=i[(r>>2)+4];break i}i[k>>2]=y<<24|
a>>>8,i[(k>>2)+1]=d<<24|A>>>8,i[(k>>2)+2]=Q<<24|n>>>8,i[(k>>2)+3]=Y<<24|t>>>8,i[(k>>2)+4]=a<<24|u>>>8,i[(k>>2)+5]=A<<24|l>>>8,i[(k>>2)+6]=n<<24|h>>>8,i[(k>>2)+7]=
t<<24|w>>>8,e=f<<16,i[(k>>2)+8]=e|(u<<24|v>>>16),i[(k>>2)+9]=e|(l<<24|s>>>16),i[(k>>2)+10]=e|(h<<24|I>>>16),i[(k>>2)+11]=e|(w<<24|M>>>16),i[(k>>2)+12]=v<<16|E>>>
16,i[(k>>2)+13]=s<<16|m>>>16,i[(k>>2)+14]=I<<16|B>>>16,i[(k>>2)+15]=M<<16|G>>>16,i[(k>>2)+16]=E<<16|p>>>16,i[(k>>2)+17]=m<<16|Z>>>16,i[(k>>2)+18]=B<<16|L>>>16,i[(k>>
2)+19]=G<<16|b>>>16,n2(r,k,5)}c=k+112|0}function z2(e,f){e=e|0,f=f|0;var r=0;i[(e>>2)+2]=i[(f>>2)+4350],r=i[(f>>2)+4349],i[e>>2]=i[(f>>2)+4348],i[(e>>2)+1]=r}function $2(e,f,r,b,k,a){
e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0;var A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,s=0,I=0;A=c-1088|0,c=A;i:{e:{f:{a:{b:{if(C[e+17432|0]!=2){g2(i[(e>>2)+4349],i[(e>>2)+4350],
r,b,a),f=1;break b}if(h=i[(e>>2)+4348],v=i[(e>>2)+4349],l=i[(e>>2)+4350],V(A+832|0,0,256),u=b>>>2|0,u)for(I=u>>>0>=16?16:u;w=(A+832|0)+(n<<4)|0,t=(n<<2)+r|0,t=C[t|
0]|C[t+1|0]<<8|(C[t+2|0]<<16|C[t+3|0]<<24),s=t&16711935,t=s<<24|s>>>8|(t<<8|t>>>24)&16711935,i[w>>2]=t,i[(w>>2)+1]=t,i[(w>>2)+2]=t,i[(w>>2)+3]=t,n=n+1|0,(I|0)!=
(n|0););if(i[(A>>2)+12]=7,i[A>>2]=f,i[(A>>2)+1]=f,i[(A>>2)+2]=f,i[(A>>2)+3]=f,i[(A>>2)+4]=0,i[(A>>2)+5]=0,i[(A>>2)+6]=0,i[(A>>2)+7]=0,i[(A>>2)+8]=0,i[(A>>2)+9]=
0,i[(A>>2)+10]=0,i[(A>>2)+11]=0,b>>>0>=68)break a;if(C[e+17434|0]==1&&(r=A+320|0,V(r,0,512),c2(e,(b&124)>>>0>h>>>0,1,A,r,u),A2(A+832|0,u,r,32)),n=A+832|0,j(A,n,
256),r=A+256|0,V(r,0,64),u=A+320|0,V(u,0,256),i[(A>>2)+220]=7,i[(A>>2)+208]=f,i[(A>>2)+209]=f,i[(A>>2)+210]=f,i[(A>>2)+211]=f,i[(A>>2)+212]=k,i[(A>>2)+213]=k,i[(A>>
2)+214]=k,i[(A>>2)+215]=k,i[(A>>2)+216]=0,i[(A>>2)+217]=0,i[(A>>2)+218]=0,i[(A>>2)+219]=0,f=h>>>2|0,h>>>0>=68)break f;if(i[(e>>2)+65]=1,b=e+256|0,e2(!C[e+17433|
0],e+17344|0,b,n),s0(b,n+32|0,2),e0(b,A,f),a0(b,u,f),N0(u,16,0,r,64),l>>>0>=273)break e;if(v?f=31-h2(v-1^v)|0:f=32,v2(r,64,f,1,a,l),!k){f=0;break b}for(b=i[(e>>
2)+4348],r=i[(e>>2)+4356],n=0;;){if((n|0)!=(h|0)){if((n|0)==64)break i;if(k=(A+256|0)+n|0,u=n^-1,f=0,n=n+1|0,t=C[k|0],k=r-(b+u<<3)|0,k=r>>>0>=k>>>0?k:0,!(t<<(k>>>
0>=8?8:k)&65280))continue;break b}break}if(f=0,l)for(n=0;f=i[(n<<2)+a>>2]+f|0,n=n+1|0,(l|0)!=(n|0););f=i[(e>>2)+4357]==(f|0)}return c=A+1088|0,f|0}c=c-16|0,u>>>
0>16&&o(),o()}c=c-16|0,f>>>0>16&&o(),o()}c=c-16|0,l>>>0>272&&o(),o()}c=c-16|0,o()}function g2(e,f,r,b,k){var a=0,A=0,n=0,t=0;i:{e:{if(f>>>0<273){if(e?a=31-h2(e-
1^e)|0:a=32,!a)break i;if(t=b<<3,A=(t>>>0)/(a>>>0)|0,A>>>0>f>>>0)break e;if(v2(r,b,a,0,k,A),a>>>0<=t>>>0)for(b=0;n=((i[(b<<2)+k>>2]^-1)+e|0)+n|0,b=b+1|0,(A|0)!=
(b|0););if((f|0)!=(A|0))for(r=f-A<<2,f=(A<<2)+k|0,b=r+f|0,e=e-1|0,r=a&31;b=b-4|0,i[b>>2]=e&n,n=n>>>r|0,(f|0)!=(b|0););return}c=c-16|0,f>>>0>272&&o(),o()}o()}o()}
function _2(e,f,r,b,k){e=e|0,f=f|0,r=r|0,b=b|0,k=k|0;var a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,s=0,I=0,M=0,E=0,m=0,B=0;a=c-576|0,c=a;i:{e:{if(C[e+17434|0]==1){if(!r)
break e;for(v=i[(f>>2)+8],s=i[(f>>2)+9],I=i[(f>>2)+10],M=i[(f>>2)+11],E=k<<2,A=e+256|0,m=e+17344|0,B=k>>>0<33;;){if(n=i[(f>>2)+2],l=i[(f>>2)+3],h=i[f>>2],w=i[(f>>
2)+1],u=i[(f>>2)+5],i[(a>>2)+20]=i[(f>>2)+4],i[(a>>2)+21]=u,u=i[(f>>2)+7],i[(a>>2)+22]=i[(f>>2)+6],i[(a>>2)+23]=u,i[(a>>2)+12]=0,i[a>>2]=h,i[(a>>2)+1]=w,i[(a>>2)+
2]=n,i[(a>>2)+3]=l,n=i[(a>>2)+21],i[(a>>2)+4]=i[(a>>2)+20],i[(a>>2)+5]=n,n=i[(a>>2)+23],i[(a>>2)+6]=i[(a>>2)+22],i[(a>>2)+7]=n,l=t+v|0,i[(a>>2)+8]=l,h=t+s|0,i[(a>>
2)+9]=h,w=t+I|0,i[(a>>2)+10]=w,u=t+M|0,i[(a>>2)+11]=u,C[e+17434|0]==1){if(n=a- -64|0,V(n,0,512),!B)break i;c2(e,m0[(e>>2)+4348]<E>>>0,4,a,n,k),A2(b,k,n,32)}if(i[(e>>
2)+65]=4,e2(!C[e+17433|0],m,A,a),i[(a>>2)+16]=l,i[(a>>2)+17]=h,i[(a>>2)+18]=w,i[(a>>2)+19]=u,s0(A,a- -64|0,2),e0(A,b,k),a0(A,b,k),t=t+1|0,(t|0)==(r|0))break}break e}
if(A=i[(f>>2)+3],i[(a>>2)+2]=i[(f>>2)+2],i[(a>>2)+3]=A,A=i[(f>>2)+1],i[a>>2]=i[f>>2],i[(a>>2)+1]=A,A=i[(f>>2)+5],i[(a>>2)+4]=i[(f>>2)+4],i[(a>>2)+5]=A,A=i[(f>>2)+
7],i[(a>>2)+6]=i[(f>>2)+6],i[(a>>2)+7]=A,i[(a>>2)+8]=0,i[(a>>2)+9]=0,i[(a>>2)+10]=0,i[(a>>2)+11]=0,i[(a>>2)+28]=0,A=a- -64|0,j(A,a,48),i[(e>>2)+65]=4,n=!C[e+17433|
0],u=e+17344|0,e=e+256|0,e2(n,u,e,A),!r)break e;for(A=i[(f>>2)+8],n=i[(f>>2)+9],v=i[(f>>2)+10],f=i[(f>>2)+11];i[a>>2]=A+t,i[(a>>2)+1]=t+n,i[(a>>2)+2]=t+v,i[(a>>
2)+3]=f+t,s0(e,a,2),e0(e,b,k),a0(e,b,k),t=t+1|0,(t|0)!=(r|0););}c=a+576|0;return}c=c-16|0,k>>>0>32&&o(),o()}function i4(e,f,r,b,k,a){e=e|0,f=f|0,r=r|0,b=b|0,k=k|
0,a=a|0;var A=0,n=0,t=0;A=c-112|0,c=A,t=i[(f>>2)+5],n=i[(f>>2)+3],i[(A>>2)+18]=i[(f>>2)+2],i[(A>>2)+19]=n,n=i[(f>>2)+1],i[(A>>2)+16]=i[f>>2],i[(A>>2)+17]=n,i[(A>>
2)+20]=0,i[(A>>2)+21]=0,i[(A>>2)+22]=0,i[(A>>2)+23]=0,i[(A>>2)+24]=0,i[(A>>2)+25]=0,i[(A>>2)+26]=0,i[(A>>2)+27]=0,i[(A>>2)+12]=1,j(A,A- -64|0,48),L2(e,t,A,r,b,k,
a),c=A+112|0}function e4(e,f){e=e|0,f=f|0;var r=0;i[(e>>2)+2]=i[(f>>2)+1448],r=i[(f>>2)+1447],i[e>>2]=i[(f>>2)+1446],i[(e>>2)+1]=r}function f4(e,f,r){e=e|0,f=f|
0,r=r|0;var b=0,k=0;if(K0(e,m0[(e>>2)+1445]>8?12:1),r){for(k=e+5696|0,e=0;b=H((e>>>0)%(r>>>0)|0,24)+f|0,J0(k,5,e,i[b>>2],i[(b>>2)+1]),e=e+1|0,(e|0)!=4;);return}
o()}function r4(e,f,r,b,k,a){return e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0,g2(i[(e>>2)+1447],i[(e>>2)+1448],r,b,a),1}function a4(e,f,r,b,k){e=e|0,f=f|0,r=r|0,b=b|0,
k=k|0;var a=0,A=0,n=0,t=0,u=0;if(a=c-16|0,c=a,i[(e>>2)+1]=4,A=i[(f>>2)+1],i[(e>>2)+1440]=i[f>>2],i[(e>>2)+1441]=A,A=i[(f>>2)+3],i[(e>>2)+1442]=i[(f>>2)+2],i[(e>>
2)+1443]=A,n2(e,e+5696|0,5),s0(e,f+16|0,2),i[(e>>2)+3]=i[(e>>2)+4],r)for(A=i[(f>>2)+8],n=i[(f>>2)+9],t=i[(f>>2)+10],u=i[(f>>2)+11],f=0;i[a>>2]=f+A,i[(a>>2)+1]=f+
n,i[(a>>2)+2]=f+t,i[(a>>2)+3]=f+u,s0(e,a,1),e0(e,b,k),a0(e,b,k),f=f+1|0,(r|0)!=(f|0););c=a+16|0}function b4(e,f,r,b,k,a){e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0;var A=0;
i[(e>>2)+1]=i[(f>>2)+5],A=i[(f>>2)+1],i[(e>>2)+1440]=i[f>>2],i[(e>>2)+1441]=A,A=i[(f>>2)+3],i[(e>>2)+1442]=i[(f>>2)+2],i[(e>>2)+1443]=A,n2(e,e+5696|0,5),s0(e,3616,
2),j0(e,r,b),a0(e,k,a),K0(e,m0[(e>>2)+1445]>8?12:1),F2(e,f,3632),e0(e,k,a),a0(e,k,a)}function F2(e,f,r){var b=0,k=0,a=0,A=0,n=0,t=0;b=i[f>>2],k=i[(f>>2)+1],a=i[(f>>
2)+2],A=i[(f>>2)+3],n=i[(e>>2)+1444],t=i[(f>>2)+4],i[(e>>2)+1]=i[(f>>2)+5],f=1<<(H((n>>>0)%5|0,5)-t|0)+5,i[(e>>2)+1440]=f+b,i[(e>>2)+1441]=f+k,i[(e>>2)+1442]=f+
a,i[(e>>2)+1443]=f+A,n2(e,e+5696|0,5),s0(e,r,2)}function k4(e,f,r,b,k,a){e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0,F2(e,f,3648),e0(e,r,b),a0(e,k,a)}function A4(e,f){e=
e|0,f=f|0;var r=0;i[(e>>2)+2]=i[(f>>2)+4356],r=i[(f>>2)+4355],i[e>>2]=i[(f>>2)+4354],i[(e>>2)+1]=r}function n4(e,f,r){e=e|0,f=f|0,r=r|0;var b=0,k=0;r||(c=c-16|0,
o()),r=i[(f>>2)+2],b=i[(f>>2)+3],k=i[(f>>2)+4],i[(e>>2)+4336]=k,i[(e>>2)+4337]=k,i[(e>>2)+4338]=k,i[(e>>2)+4339]=k,i[(e>>2)+4340]=b,i[(e>>2)+4341]=b,i[(e>>2)+4342]=
b,i[(e>>2)+4343]=b,i[(e>>2)+4344]=r,i[(e>>2)+4345]=r,i[(e>>2)+4346]=r,i[(e>>2)+4347]=r,r=e+11648|0,I2(r,i[(e>>2)+4349],i[(e>>2)+4350],3),j0(r,i[f>>2],i[(f>>2)+1]),
I2(e+256|0,i[(e>>2)+4349],i[(e>>2)+4350],0),I2(e+5952|0,i[(e>>2)+4349],i[(e>>2)+4350],1),i[(e>>2)+67]=i[(e>>2)+68],i[(e>>2)+1491]=i[(e>>2)+1492]}function I2(e,f,r,b){
var k=0,a=0;if(k=c-256|0,c=k,K0(e,f),V(k,0,256),a=(r|0)==24?1:r>>>2|0,f=a-1|0,f>>>0<=15){f=(f<<4)+k|0,r=b&255,i[f>>2]=r,i[(f>>2)+1]=r,i[(f>>2)+2]=r,i[(f>>2)+3]=
r,e0(e,k,a),c=k+256|0;return}c=c-16|0,o()}function t4(e,f,r,b,k,a){return e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0,g2(i[(e>>2)+4355],i[(e>>2)+4356],r,b,a),1}function c4(e,f,r,b,k){
e=e|0,f=f|0,r=r|0,b=b|0,k=k|0;var a=0,A=0,n=0,t=0,u=0;if(a=c-16|0,c=a,C2(e,1936,f,f+16|0),r)for(A=i[(f>>2)+8],n=i[(f>>2)+9],t=i[(f>>2)+10],u=i[(f>>2)+11],f=0;i[a>>
2]=f+A,i[(a>>2)+1]=f+n,i[(a>>2)+2]=f+t,i[(a>>2)+3]=f+u,a0(M2(e,a,4,b,k),b,k),f=f+1|0,(r|0)!=(f|0););c=a+16|0}function C2(e,f,r,b){var k=0,a=0;k=c-96|0,c=k,a=i[(e>>
2)+4339],i[(k>>2)+2]=i[(e>>2)+4338],i[(k>>2)+3]=a,a=i[(e>>2)+4337],i[k>>2]=i[(e>>2)+4336],i[(k>>2)+1]=a,a=i[(e>>2)+4341],i[(k>>2)+4]=i[(e>>2)+4340],i[(k>>2)+5]=
a,a=i[(e>>2)+4343],i[(k>>2)+6]=i[(e>>2)+4342],i[(k>>2)+7]=a,a=i[(e>>2)+4345],i[(k>>2)+8]=i[(e>>2)+4344],i[(k>>2)+9]=a,a=i[(e>>2)+4347],i[(k>>2)+10]=i[(e>>2)+4346],
i[(k>>2)+11]=a,a=i[(f>>2)+1],i[(k>>2)+12]=i[f>>2],i[(k>>2)+13]=a,a=i[(f>>2)+3],i[(k>>2)+14]=i[(f>>2)+2],i[(k>>2)+15]=a,f=i[(r>>2)+3],i[(k>>2)+18]=i[(r>>2)+2],i[(k>>
2)+19]=f,f=i[(r>>2)+1],i[(k>>2)+16]=i[r>>2],i[(k>>2)+17]=f,f=i[(b>>2)+3],i[(k>>2)+22]=i[(b>>2)+2],i[(k>>2)+23]=f,f=i[(b>>2)+1],i[(k>>2)+20]=i[b>>2],i[(k>>2)+21]=
f,n2(e+11648|0,k,6),c=k+96|0}function M2(e,f,r,b,k){var a=0,A=0,n=0,t=0,u=0,l=0;a=c-32|0,c=a,t=i[(e>>2)+4350],A=t>>>2|0;i:{e:{f:{if(t>>>0<68){t=(H(k>>>0>A>>>0,5696)+
e|0)+256|0,i[(t>>2)+1]=r,u=e+11648|0;a:{if((r|0)!=1){for(r=0;;){if(n=i[(f>>2)+3],i[(a>>2)+2]=i[(f>>2)+2],i[(a>>2)+3]=n,n=i[(f>>2)+1],i[a>>2]=i[f>>2],i[(a>>2)+1]=
n,i[(a>>2)+4]=r,i[(a>>2)+5]=r,i[(a>>2)+6]=r,i[(a>>2)+7]=r,e0(u,a,2),a0(u,e,A),r){if(n=H(r-1|0,A),n>>>0>k>>>0)break e;if(l=k-n|0,l>>>0<A>>>0)break i;A2(e,A,(n<<4)+
b|0,A)}if(e0(t,e,A),r=r+1|0,!(H(A,r)>>>0<=k>>>0))break}break a}if(f=i[f>>2],i[a>>2]=f,i[(a>>2)+1]=f,i[(a>>2)+2]=f,i[(a>>2)+3]=f,r=0,f=i[481],i[(a>>2)+4]=i[480],
i[(a>>2)+5]=f,f=i[483],i[(a>>2)+6]=i[482],i[(a>>2)+7]=f,e0(u,a,2),a0(u,e,A),e0(t,e,A),!k)break a;for(k=(k<<4)+b|0;;){if(!A)break f;if(u=i[(b>>2)+3],n=i[(b>>2)+2],
l=i[(b>>2)+1],f=(r>>>0)/(A>>>0)|0,f=i[((r-H(f,A)<<4)+e|0)+((f+1&3)<<2)>>2],i[a>>2]=f^i[b>>2],i[(a>>2)+1]=f^l,i[(a>>2)+2]=f^n,i[(a>>2)+3]=f^u,e0(t,a,1),r=r+1|0,b=
b+16|0,(k|0)==(b|0))break}}return c=a+32|0,t}c=c-16|0,A>>>0>16&&o(),o()}o()}c=c-16|0;e:{if(e=k>>>0>=n>>>0,e){if(e)break e;o()}o()}o()}c=c-16|0,A>>>0>l>>>0&&o(),
o()}function u4(e,f,r,b,k,a){e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0;var A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,s=0,I=0,M=0,E=0,m=0,B=0,G=0,y=0,d=0,Q=0,Y=0,p=0,Z=0;A=c-864|
0,c=A;i:{e:{f:{a:{b:{o:{r:{if(h=i[(e>>2)+4356],h>>>0>=2)for(u=i[(e>>2)+4354],v=u>>>1|0,M=u>>>2|0,E=u<<1,d=A+800|0,Q=b-u|0,m=A+784|4,Y=u>>>0<66;;){if(V(A,0,512),
V(A+512|0,0,256),!Y)break r;for(s=h>>>1|0,l=0;;){for(n=(l^-1)+s|0,B=n>>>0>=3?3:n,G=B+1|0,I=l+1|0,p=l+2|0,Z=l+3|0,n=0;;){if(t=H(n+l|0,u)<<1,t>>>0>b>>>0)break i;if(y=
b-t|0,y>>>0<E>>>0)break f;if(J0(A,v,n,r+t|0,E),t=(n|0)!=(B|0),n=n+1|0,!t)break}for(n=0,i[(A>>2)+194]=0,i[(A>>2)+192]=0,i[(A>>2)+193]=0,i[(A>>2)+196]=0,i[m>>2]=0,
i[(m>>2)+1]=0,i[(m>>2)+2]=0,i[(A>>2)+200]=l,i[(A>>2)+201]=I,i[(A>>2)+202]=p,i[(A>>2)+203]=Z,i[(A>>2)+206]=G,i[(A>>2)+204]=A,i[(A>>2)+205]=v,t=A+512|0,i[(A>>2)+207]=
t,i[(A>>2)+208]=M,i[(A>>2)+212]=w,i[(A>>2)+213]=w,i[(A>>2)+214]=w,i[(A>>2)+215]=w,C2(e,3088,f,A+848|0),a0(M2(e,d,G,A,v),t,M);;){if(t=H(n+l|0,u),t>>>0>b>>>0)break i;
if(I=b-t|0,I>>>0<u>>>0)break e;if(N0(A+512|0,M,n,r+t|0,u),t=(n|0)!=(B|0),n=n+1|0,!t)break}if(l=l+G|0,!(s>>>0>l>>>0))break}t=h&1;l:{if(!t)break l;if(n=H(u,h),n>>>
0>b>>>0)break o;if(l=H(h-1|0,u),l>>>0>n>>>0)break b;if(n=H(u,s),n>>>0>Q>>>0)break a;if(!u)break l;j(r+n|0,r+l|0,u)}if(w=w+1|0,h=t+s|0,!(h>>>0>1))break}J0(k,a,0,
r,b),c=A+864|0;return}c=c-16|0,v>>>0>32&&o(),o()}c=c-16|0,b>>>0<n>>>0&&o(),o()}c=c-16|0;b:{o:{if(b>>>0>=l>>>0){if(b>>>0<n>>>0)break o;if(n>>>0>=l>>>0)break b;o()}
o()}o()}o()}o()}c=c-16|0,E>>>0>y>>>0&&o(),o()}c=c-16|0,u>>>0>I>>>0&&o(),o()}c=c-16|0;i:{if(e=b>>>0>=t>>>0,e){if(e)break i;o()}o()}o()}function o4(e,f,r,b,k,a){e=
e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0;var A=0,n=0;A=c-16|0,c=A,n=i[(f>>2)+4]-1|0,i[A>>2]=n,i[(A>>2)+1]=n,i[(A>>2)+2]=n,i[(A>>2)+3]=n,C2(e,3664,1936,A),a0(M2(e,f,i[(f>>
2)+5],r,b),k,a),c=A+16|0}P0=C,W2(h0);var S0=[null,K2,e4,f4,r4,a4,b4,k4,A4,n4,t4,c4,u4,o4,z2,p2,$2,_2,i4];function E4(){return n0.byteLength>>16}return{memory:Object.
create(Object.prototype,{grow:{},buffer:{get:function(){return n0}}}),check:U2,finish:j2,plan:N2,start:q2,update:T2,window:J2}}return V2({})}
